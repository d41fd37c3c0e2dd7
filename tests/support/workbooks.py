"""Workbooks for tests: as openpyxl saves them, and as raw XML for what it cannot write."""

import io
import zipfile

import openpyxl

_ODS = " ".join(
    f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text")
)
_CALC = 'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'


def xlsx(rows, change=None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    if change:
        change(book.active)
    book.save(data := io.BytesIO())
    return data.getvalue()


def zipped(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def raw_xlsx(cells):
    """A sheet whose header is `A`, and whose second row is this XML."""
    header = '<row><c t="inlineStr"><is><t>A</t></is></c></row>'
    sheet = f"<worksheet><sheetData>{header}<row>{cells}</row></sheetData></worksheet>"
    return zipped(unzipped(xlsx([])) | {"xl/worksheets/sheet1.xml": sheet})


def ods_cell(text="", more=""):
    return f"<table:table-cell {more}>{f'<text:p>{text}</text:p>' if text else ''}</table:table-cell>"


def ods_row(*cells, more=""):
    inside = "".join(cell if cell.startswith("<table:") else ods_cell(cell) for cell in cells)
    return f"<table:table-row {more}>{inside}</table:table-row>"


def ods(*rows):
    table = f'<table:table table:name="One">{"".join(rows)}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped(
        {"content.xml": f"<office:document-content {_ODS} {_CALC}>{body}</office:document-content>"}
    )
