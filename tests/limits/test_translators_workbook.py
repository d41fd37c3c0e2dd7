import openpyxl
import polib

from support.games import copy_harbour, run


def test_a_rearranged_workbook_is_read_and_a_converted_cell_is_not(tmp_path):
    game, path = copy_harbour(tmp_path), tmp_path / "sv.xlsx"
    run("translate", game, "sv", "--export", path)
    book = openpyxl.load_workbook(path)
    sheet = book.active
    column = [cell.value for cell in sheet[1]].index("Translation") + 1
    sheet.cell(1, column).value = "TRANSLATION"
    sheet.cell(2, column).value = "Hamnen"
    sheet.cell(3, column, 0.5).number_format = "0%"
    sheet.insert_rows(1, 2)
    book.create_sheet("Notes", 0)
    book.save(path)
    result = run("translate", game, "sv", "--import", path)
    assert "sv.xlsx:5:3: warning: this translation became a date or number" in result.output
    assert [entry.msgstr for entry in polib.pofile(game / "locales" / "sv.po") if entry.msgstr] == ["Hamnen"]
