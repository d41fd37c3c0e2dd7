"""Spreadsheets as people save them."""

import json
import random
from datetime import date, datetime, time, timedelta

import pytest

from punchboard.game.rows import read_rows
from punchboard.problems import GameError, Problems
from punchboard.source.folder import Folder
from punchboard.source.yaml_file import read_yaml
from support import pdf
from support.games import build, make_deck, problems
from support.workbooks import ods, ods_cell, ods_row, raw_xlsx, unzipped, xlsx, zipped

CLEAN = 'Name,Cost,Text\nCafé,3,"One, two\nthree"\nFog,1,\n'
CARDS = [{"Name": "Café", "Cost": "3", "Text": "One, two\nthree"}, {"Name": "Fog", "Cost": "1", "Text": ""}]


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Gives a file's rows, and all that is said about it."""
    monkeypatch.chdir(tmp_path)

    def read(data, suffix="csv", **keys):
        (tmp_path / f"t.{suffix}").write_bytes(data.encode() if isinstance(data, str) else data)
        settings = read_yaml(json.dumps({"data": f"t.{suffix}", **keys}).encode(), "game.yaml")
        found = Problems()
        try:
            rows = read_rows(settings, Folder(tmp_path), found)
        except GameError as failure:
            return None, str(failure)
        return [{key: row.text(key) for key in row.entries} for row in rows], "\n".join(map(str, found))

    return read


SAME = {
    **{codec: CLEAN.encode(codec) for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")},
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "semicolons": 'Name;Cost;Text\nCafé;3;"One, two\nthree"\nFog;1;',
    "tabs": 'Name\tCost\tText\nCafé\t3\t"One, two\nthree"\nFog\t1\t\n',
    "sep": f"sep=,\n{CLEAN}",
    "padded": ' Name , Cost , Text\nCafé\xa0, 3 , "One, two\nthree" \nFog,1, \n',
    "empty columns": f'Name,Cost,Text{"," * 1500}\nCafé,3,"One, two\nthree"{"," * 1500}\nFog,1{"," * 1501}\n',
    "title": f"My deck\n{CLEAN}",
    "padded title": f"My deck,,v2\n,,\n{CLEAN}",
    "empty rows": "\n" + CLEAN.replace("Fog", ",,\n\nFog") + ",,\n",
    "short row": CLEAN.replace("1,\n", "1\n"),
}


@pytest.mark.parametrize("quirk", SAME)
def test_a_quirky_file_gives_the_cards_of_the_clean_one(read, quirk):
    assert read(SAME[quirk]) == (CARDS, "")


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("Text\nYes, please\nNo, thanks\n", ["Yes, please", "No, thanks"]),
        ("Name;Text\na;1,5\nb;2,5\n", ["1,5", "2,5"]),
        ('Name,Text\na,6" blade\nb,"Big" Joe\nc,"say ""hi"""\n', ['6" blade', '"Big" Joe', 'say "hi"']),
        ("Name,Text\na,007\nb,1.10\n", ["007", "1.10"]),
        ("sep=;\nA,B;Text\n1,2;3\n", ["3"]),
    ],
)
def test_punctuation_stays_in_its_cell(read, text, cells):
    rows, said = read(text)
    assert ([row["Text"] for row in rows], said) == (cells, "")


@pytest.mark.parametrize(
    ("text", "start", "words"),
    [
        ("A,B;C\nx,y;z\n", "t.csv:1: error", "sep=;"),
        ("Wood,2\nStone,5\n", "t.csv:1:2 (cell B1): error", '"columns"'),
        ("A,B,A\nx,y,z\n", "t.csv:1:3 (cell C1): error", "columns A and C"),
        ('A,B\n"x\ny",1\nz,one, two\n', "t.csv:3:3 (cell C3): error", "put quotes around"),
        ('A,B\nx,"open\ny,2\n', "t.csv:2:2 (cell B2): error", "not closed"),
        ('A,B,C\nx,1,"open\ny,2,6"\n', "t.csv:2 (row 2): warning", "quotes join 2 lines"),
        ("A,,C\nx,y,z\n", "t.csv:2:2 (cell B2): warning", '"Column B"'),
        ("A,B\nx,1\nA,B\ny,2\n", "t.csv:3 (row 3): warning", "repeats the header"),
        ("A,B\nx,1\ny,2\nTotal,3\n", "t.csv:4 (row 4): warning", "totals"),
        ("A,B\n,kg\nx,1\ny,2\n", "t.csv:2 (row 2): warning", "units"),
        ("A,B\nx,#REF!\n", "t.csv:2:2 (cell B2): warning", "#REF!"),
        ("A\nCafÃ©\n", "t.csv:2: warning", "wrong encoding"),
        ("A\nCafé\n".encode("cp1252"), "t.csv:2: warning", "encoding: cp1252"),
        ("A\nFrançois\n".encode("cp850"), "t.csv:2: error", 'cp850 gives "François"'),
        ("A\nПривет\n".encode("cp1251"), "t.csv:2: error", 'cp1251 gives "Привет"'),
        ("<!DOCTYPE html>\n<p>Sign in", "t.csv:1: error", "web page"),
        ("", "t.csv: error", "empty"),
    ],
)
def test_a_doubt_is_named_with_its_place(read, text, start, words):
    said = read(text)[1]
    assert said.startswith(start)
    assert words in said


def test_keys_settle_the_doubts(read):
    data = "François;2\nZoé;5\n".encode("cp850")
    rows = [{"Name": "François", "N": "2"}, {"Name": "Zoé", "N": "5"}]
    assert read(data, encoding="cp850", columns=["Name", "N"]) == (rows, "")
    assert read("Name,2\nx,5\n", columns=["Name", "2"]) == ([{"Name": "x", "2": "5"}], "")
    assert '3 columns, and "columns" names 2' in read("a,1,x\n", columns=["A", "B"])[1]
    assert "not an encoding" in read(data, encoding="rot13")[1]
    assert read(CLEAN, encoding="cp1252")[0] == CARDS


FORMATS = [
    *[(3.0, "General", "3"), (0.1 + 0.2, "General", "0.3"), (1 / 3, "General", "0.333333333")],
    *[
        (7, "000", "007"),
        (1.1, "0.00", "1.10"),
        (0.25, "0%", "25%"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
    ],
    *[(-1234567.8, "#,##0", "-1,234,568"), (1500, '0.0,"k"', "1.5k"), (5, "#,##0.00 [$€-407]", "5.00 €")],
    *[(2, "+0;-0;0", "+2"), (-2, "+0;-0;0", "-2"), (0, '0;0;"–"', "–"), (-3, "0_);[Red](0)", "(3)")],
    *[
        (1, '[=1]0" day";0" days"', "1 day"),
        (4, '[=1]0" day";0" days"', "4 days"),
        (3, 'General" VP"', "3 VP"),
    ],
    *[(1.5, "# ?/?", "1 1/2"), (12345, "0.00E+00", "1.23E+04"), (1234, "00-00", "12-34"), (5, "@", "5")],
    *[(date(2030, 1, 31), "dd.mm.yyyy", "31.01.2030"), (date(2030, 1, 2), "d-mmm", "2-Jan")],
    *[
        (time(12, 30), "h:mm", "12:30"),
        (time(0, 5), "h:mm AM/PM", "12:05 AM"),
        (time(0, 1, 5), "mm:ss", "01:05"),
    ],
    (datetime(2030, 3, 4, 5, 6), "dddd m/d/yy hh:mm", "Monday 3/4/30 05:06"),
    *[(timedelta(hours=26), "[h]:mm:ss", "26:00:00"), (True, "General", "TRUE"), ("007", "0", "007")],
]


def test_xlsx_cells_give_what_they_show(read):
    def formats(sheet):
        for row, (_, code, _) in enumerate(FORMATS, 2):
            sheet.cell(row, 1).number_format = code

    rows, said = read(xlsx([["A"], *([value] for value, _, _ in FORMATS)], formats), "xlsx")
    assert ([row["A"] for row in rows], said) == ([shown for _, _, shown in FORMATS], "")


def test_a_date_in_the_computers_own_format_is_a_warning(read):
    data = xlsx([["A"], [date(2030, 1, 2)]], lambda sheet: setattr(sheet["A2"], "number_format", "mm-dd-yy"))
    rows, said = read(data, "xlsx")
    assert rows == [{"A": "2030-01-02"}]
    assert "each computer" in said


def test_formulas_give_their_saved_results(read):
    assert read(raw_xlsx("<c><f>1+2</f><v>3.0</v></c>"), "xlsx") == ([{"A": "3"}], "")
    assert read(raw_xlsx('<c t="str"><f>X</f><v>a_x000D_\nb</v></c>'), "xlsx") == ([{"A": "a\nb"}], "")
    assert read(raw_xlsx('<c t="str"><f>""</f><v></v></c>'), "xlsx") == ([], "")
    assert "#DIV/0!" in read(raw_xlsx('<c t="e"><f>1/0</f><v>#DIV/0!</v></c>'), "xlsx")[1]
    for data in (xlsx([["A"], ["=1+2"]]), raw_xlsx("<c><f>1+2</f><v>0</v></c>")):
        assert read(data, "xlsx")[1].startswith(
            't.xlsx:2:1 (cell A2 of "Sheet"): error: this formula has no saved'
        )


def test_several_sheets_need_a_choice_but_empty_and_hidden_ones_do_not(read):
    def more(sheet, state):
        sheet.parent.create_sheet("Empty")
        other = sheet.parent.create_sheet("Other")
        other["A1"], other["A2"], other.sheet_state = "B", "y", state

    data = xlsx([["A"], ["x"]], lambda sheet: more(sheet, "visible"))
    assert '2 sheets: "Sheet", "Other"' in read(data, "xlsx")[1]
    assert read(data, "xlsx", sheet="Other") == ([{"B": "y"}], "")
    assert 'did you mean "Other"' in read(data, "xlsx", sheet="Othr")[1]
    assert read(xlsx([["A"], ["x"]], lambda sheet: more(sheet, "hidden")), "xlsx") == ([{"A": "x"}], "")


def test_merged_cells_and_hidden_rows(read):
    def change(sheet):
        for cells in ("B1:C1", "A3:C3", "A4:A5"):
            sheet.merge_cells(cells)
        sheet.row_dimensions[5].hidden = True

    table = [["About", "Values"], ["Suit", "Name", "N"], ["Part one"], ["Crew", "a", 1], [None, "b", 2]]
    rows, said = read(xlsx(table, change), "xlsx")
    assert rows == [{"Suit": "Crew", "Name": "a", "N": "1"}, {"Suit": "Crew", "Name": "b", "N": "2"}]
    assert '(row 3 of "Sheet"): warning: this row is merged' in said
    assert '(row 5 of "Sheet"): warning: this row is hidden' in said


def test_ods_cells_give_what_they_show(read):
    padding = ods_cell(more='table:number-columns-repeated="16000"')
    data = ods(
        ods_row("A", "B", "C", padding),
        ods_row(
            ods_cell(
                'x<text:s text:c="2"/><text:span>y</text:span></text:p><text:p>z',
                'table:number-rows-spanned="2"',
            ),
            ods_cell("25%", 'office:value="0.25" table:number-columns-repeated="2"'),
        ),
        ods_row("<table:covered-table-cell/>", "007"),
        ods_row(padding, more='table:number-rows-repeated="1048000"'),
    )
    rows = [{"A": "x  y\nz", "B": "25%", "C": "25%"}, {"A": "x  y\nz", "B": "007", "C": ""}]
    assert read(data, "ods") == (rows, "")
    broken = ods_row(ods_cell("#REF!", 'calcext:value-type="error"'), ods_cell(more='table:formula="of:=1"'))
    said = read(ods(ods_row("A", "B"), broken), "ods")[1]
    assert '(cell A2 of "One"): error: this cell shows the error #REF!' in said
    assert '(cell B2 of "One"): error: this formula has no saved result' in said


def test_hostile_and_broken_workbooks_are_refused(read):
    many = 'table:number-rows-repeated="999999999"'
    for data, words in [
        (xlsx([["A"], ["x"]], lambda sheet: sheet.cell(1048576, 16384, "x")), "cell XFD1048576"),
        (ods(ods_row("x", more=many)), "beyond the limit"),
        (ods(ods_row(ods_cell("x", many.replace("rows", "columns")))), "beyond the limit"),
        (ods(ods_row("x" * 40_000, more=many)), "32,000,000 characters"),
        (zipped({"content.xml": b" " * (51 << 20)}), "unpacks to more than"),
        (ods(ods_row("x" * 60_000)), "50,000 characters"),
        (zipped({"content.xml": b"b=" * 2_100_000}), "XML attributes"),
        (zipped({"content.xml": b"<a/>" * 1_600_000}), "XML elements"),
        (zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "damaged"),
        (xlsx([["A"], ["x"]])[:-200], "cut off"),
        (b"\xd0\xcf\x11\xe0 and so on", "password"),
    ]:
        rows, said = read(data, "xlsx")
        assert rows is None
        assert words in said


def test_mutated_tables_give_rows_or_a_located_problem(read):
    chance = random.Random(6)

    def mutated(data):
        at = chance.randrange(len(data))
        return (
            data[:at] + bytes(chance.choices(b'",;\n\t\0\xe9<>9-x', k=chance.randrange(3))) + data[at + 1 :]
        )

    book = xlsx([["A", "B"], ["x", 1.5], [date(2030, 1, 1), True]])
    parts, sheet = unzipped(book), "xl/worksheets/sheet1.xml"
    for _ in range(60):
        for data, suffix in [
            (mutated(mutated(CLEAN.encode())), "csv"),
            (mutated(book), "xlsx"),
            (zipped(parts | {sheet: mutated(parts[sheet])}), "xlsx"),
        ]:
            rows, said = read(data, suffix)
            assert rows is not None or said.startswith(f"t.{suffix}")


def test_quantities(tmp_path):
    deck = {"data": "c.csv", "copies": "Qty"}
    game = make_deck(tmp_path, deck=deck, files={"c.csv": "title,Qty,Count\nNone,0,9\nOne,,9\nTwo,2.0,9\n"})
    text = pdf.text(build(game)["cards.pdf"])
    assert [text.count(title) for title in ("None", "One", "Two")] == [0, 1, 2]
    first, second = problems(make_deck(tmp_path, deck=deck, files={"c.csv": "title,Qty\n\nA,two\nB,-1\n"}))
    assert first.startswith("c.csv:3:2 (cell B3): error")
    assert second.startswith("c.csv:4:2 (cell B4): error")


def test_a_tables_warning_reaches_the_user(tmp_path):
    (found,) = problems(make_deck(tmp_path, deck={"data": "c.csv"}, files={"c.csv": b"title\nCaf\xe9\n"}))
    assert "warning: this file is not UTF-8" in found
