"""A translation's round trip through a spreadsheet. Every cell is text."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import openpyxl
import polib
from openpyxl.styles import Alignment, Font, PatternFill

from punchboard.builder.staging import staged
from punchboard.catalog.languages import is_right_to_left
from punchboard.catalog.merging import set_forms, set_fuzzy
from punchboard.catalog.po_file import forms_of
from punchboard.problems import GameError, Place, Problems, error
from punchboard.source.folder import File, shown
from punchboard.translation.updating import Draft

_COLUMNS = {
    "Context": 28,
    "Source": 55,
    "Translation": 55,
    "Needs work": 12,
    "Old source": 30,
    "Note": 40,
    "Comment": 25,
    "Form": 0,
    "As exported": 0,
    "Language": 0,
}
"""With their widths. The hidden ones let an import tell what the translator changed."""
_EDITABLE = ("Translation", "Needs work", "Comment")
MOST_ROWS = 100_000
MOST_UNPACKED = 20 << 20
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f]")


class _Row(NamedTuple):
    place: Place
    cells: dict[str, str]
    formula: bool
    converted: bool
    """Whether the cell's value may differ from what was typed, as 0.5 does from 50%."""


def export_workbook(draft: Draft, path: Path, language: str) -> None:
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Translation", "C2"
    for number, values in enumerate([list(_COLUMNS), *_exported(draft, language)], 1):
        for index, (name, value) in enumerate(zip(_COLUMNS, values, strict=True), 1):
            cell = sheet.cell(number, index, _CONTROL.sub("", value) or None)
            # Else `=1+1` would be a formula, and what the translator types might become a date.
            cell.data_type, cell.number_format = "s", "@"
            reversed_ = name == "Translation" and number > 1 and is_right_to_left(language)
            cell.alignment = Alignment(wrap_text=True, vertical="top", readingOrder=2 if reversed_ else 0)
            if number == 1:
                cell.font = Font(bold=True)
                column = sheet.column_dimensions[cell.column_letter]
                column.width, column.hidden = _COLUMNS[name] or 10, not _COLUMNS[name]
            elif name in _EDITABLE:
                cell.fill = PatternFill("solid", fgColor="FFF8DC")
    sheet.auto_filter.ref = sheet.dimensions
    file = io.BytesIO()
    book.save(file)
    with staged(path.parent) as stage:
        stage.add(path.name, file.getvalue())


def _exported(draft: Draft, language: str) -> Iterator[list[str]]:
    for entry in draft.content:
        for form, text in enumerate(() if entry.obsolete else forms_of(entry, draft.plurals.count)):
            note = entry.comment
            if entry.msgid_plural:
                note = f"For {{count}} = {', '.join(map(str, draft.plurals.examples(form)))}…\n{note}"
            flag, old = "yes" if entry.fuzzy else "", entry.previous_msgid or ""
            source = _source(draft, entry, form)
            yield [
                entry.msgctxt or "",
                source,
                text,
                flag,
                old,
                note,
                entry.tcomment,
                str(form),
                text,
                language,
            ]


def _source(draft: Draft, entry: polib.POEntry, form: int) -> str:
    singular = not entry.msgid_plural or (draft.plurals.count > 1 and form == draft.plurals.form(1))
    return entry.msgid if singular else entry.msgid_plural


def import_workbook(draft: Draft, path: Path, language: str, problems: Problems) -> int:
    """Apply the rows that the translator changed, and give their number. An empty cell erases nothing."""
    current = {
        (entry.msgctxt or "", _plain(_source(draft, entry, form)), str(form)): (entry, form)
        for entry in draft.content
        if not entry.obsolete
        for form in range(len(forms_of(entry, draft.plurals.count)))
    }
    contexts = {context for context, _, _ in current}
    taken = 0
    for row in list(_read(path)):
        cells, text = row.cells, row.cells["Translation"]
        if cells["Language"].strip().casefold() not in ("", language.casefold()):
            raise error(row.place, f"this workbook is for {cells['Language']}, not {language}")
        found = current.get((cells["Context"], _plain(cells["Source"]), cells["Form"] or "0"))
        if not text.strip():
            continue
        if found is None:
            fault = (
                "has changed since the export" if cells["Context"] in contexts else "is no longer in the game"
            )
            hint = "export a new workbook, and carry the translation over"
            problems.warn(
                row.place, f"the source of {cells['Context']} {fault}, so this row is not applied", hint
            )
        elif row.formula:
            problems.warn(
                row.place, "this translation is a formula, so it is not applied", "paste it as a value"
            )
        elif row.converted:
            hint = "format the cell as text, and type it again"
            problems.warn(row.place, "this translation became a date or number, so it is not applied", hint)
        else:
            taken += _apply(draft, *found, row, problems)
    return taken


def _apply(draft: Draft, entry: polib.POEntry, form: int, row: _Row, problems: Problems) -> bool:
    text, exported, flagged = (
        row.cells["Translation"],
        row.cells["As exported"],
        bool(row.cells["Needs work"].strip()),
    )
    forms = list(forms_of(entry, draft.plurals.count))
    before = (forms[form], entry.fuzzy, entry.tcomment)
    edited = _plain(text) != _plain(exported)
    if _plain(forms[form]) not in (_plain(text), _plain(exported), ""):
        if edited:
            message = f"{entry.msgctxt} was changed in the PO file too, so this row is not applied"
            problems.warn(row.place, message, "export a new workbook, and choose between them there")
        return False
    if _plain(forms[form]) != _plain(text):
        forms[form] = text
        set_forms(entry, forms, draft.plurals.count)
    # A new translation answers the flag that a changed source raised.
    set_fuzzy(entry, flagged and not (edited and row.cells["Old source"]))
    entry.tcomment = row.cells["Comment"] or entry.tcomment
    return before != (forms[form], entry.fuzzy, entry.tcomment)


def _plain(text: str) -> str:
    """Spreadsheets change white space at a cell's ends."""
    return unicodedata.normalize("NFC", _CONTROL.sub("", text).strip())


def _read(path: Path) -> Iterator[_Row]:
    file = File(path, shown(path.absolute()))
    data = file.read()
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > MOST_UNPACKED:
            raise error(Place(file.name), f"this workbook unpacks to more than {MOST_UNPACKED >> 20} MB")
        found = _table(openpyxl.load_workbook(io.BytesIO(data), read_only=True))
    except GameError:
        raise
    except Exception:  # A damaged workbook can fail anywhere in the library.
        raise error(
            Place(file.name), "this is not a whole .xlsx workbook", "save it again as .xlsx"
        ) from None
    if found is None:
        hint = "import a workbook that --export wrote, and keep its first row"
        raise error(Place(file.name, 1), "the columns Context, Source and Translation are not all here", hint)
    names, listed = found
    if len(listed) > MOST_ROWS and any(cell.value is not None for cell in listed[-1][1]):
        raise error(Place(file.name), f"this workbook has more than the limit of {MOST_ROWS:,} rows")
    column = names.index("Translation")
    for number, row in listed:
        if len(row) <= column:
            continue
        values = {
            name: "" if cell.value is None else str(cell.value)
            for name, cell in zip(names, row, strict=False)
        }
        cells = {name: values.get(name, "").replace("_x000D_", "").replace("\r", "") for name in _COLUMNS}
        cell = row[column]
        as_typed = isinstance(cell.value, str | None) or (
            type(cell.value) is int and cell.number_format in ("General", "@")
        )
        yield _Row(Place(file.name, number, column + 1), cells, cell.data_type == "f", not as_typed)


def _table(book: openpyxl.Workbook) -> tuple[list[str], list[tuple[int, Any]]] | None:
    """The columns' names, and the numbered rows below them. Translators add titles and sheets of notes."""
    known = {name.casefold(): name for name in _COLUMNS}
    for sheet in book.worksheets:
        rows = enumerate(sheet.iter_rows(max_col=50), 1)
        for _, row in islice(rows, 20):
            names = [known.get(str(cell.value or "").strip().casefold(), "") for cell in row]
            if {"Context", "Source", "Translation"} <= set(names):
                return names, list(islice(rows, MOST_ROWS + 1))
    return None
