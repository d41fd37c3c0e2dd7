"""Finds the row that names a table's columns, or says why it cannot be sure of one."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from punchboard.problems import error
from punchboard.source.nodes import Scalar
from punchboard.source.table.grid import Grid, letters

_SEARCHED_ROWS = 20
_VALUE = re.compile(r"[-+−]?\d[\d.,:/-]*%?|.*\.(?:png|jpe?g|svg)|#[0-9a-f]{6}", re.IGNORECASE)
"""What a cell holds, and the name of a column seldom is."""


@dataclass(frozen=True, slots=True)
class Header:
    row: int
    """0 if there is none. The items are the rows below it."""
    names: dict[int, str]


def column_name(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def given_header(grid: Grid, columns: Sequence[Scalar]) -> Header:
    """The names in `columns`. A row that repeats them is a header after all."""
    names: dict[int, str] = {}
    for column, node in enumerate(columns, 1):
        name = column_name(node.text)
        if not name or name in names.values():
            raise error(
                node.place, f'"columns" has "{name}" twice' if name else '"columns" has an empty name'
            )
        names[column] = name
    wanted = [name.casefold() for name in names.values()]
    for row in sorted(grid.rows)[:_SEARCHED_ROWS]:
        if [column_name(grid.rows[row].get(column, "")).casefold() for column in names] == wanted:
            return Header(row, names)
    return Header(0, names)


def find_header(grid: Grid) -> Header:
    numbers = sorted(grid.rows)
    row = _below_titles(grid, numbers[:_SEARCHED_ROWS])
    cells = grid.rows[row]
    if doubt := _doubt(cells, [grid.rows[number] for number in numbers if number > row]):
        width = max(max(cells) for cells in grid.rows.values())
        raise error(
            grid.place(row, doubt),
            f'row {row} is assumed to be the header, but "{cells[doubt][:40]}" looks like a value',
            f'add a row of names above it, or name all {width} columns in "columns"; '
            'a row that equals "columns" is taken as the header',
        )
    seen: dict[str, int] = {}
    for column, cell in sorted(cells.items()):
        name = column_name(cell)
        if seen.setdefault(name, column) != column:
            message = f'columns {letters(seen[name])} and {letters(column)} are both called "{name}"'
            hint = 'rename one of them; if the table has no header, name its columns in "columns"'
            raise error(grid.place(row, column), message, hint)
    return Header(row, {column: name for name, column in seen.items()})


def _below_titles(grid: Grid, numbers: list[int]) -> int:
    """A title is much narrower than the header below it, or is merged, or is set apart by an empty row."""
    widest = max(len(grid.rows[number]) for number in numbers)
    above = 0
    for index, number in enumerate(numbers[:-1]):
        cells = grid.rows[number]
        apart = index > 0 and number > numbers[index - 1] + 1
        grouped = any(merge.top < number and merge.right > merge.left for merge in grid.merges)
        wider = len(cells) >= 2 * above or ((apart or grouped) and len(cells) > above)
        names = not any(map(_VALUE.fullmatch, cells.values())) and len(set(cells.values())) == len(cells)
        if index and wider and names and len(cells) >= widest - 1:
            return number
        if index and len(cells) >= widest:
            break
        if above > 1 and any(map(_VALUE.fullmatch, cells.values())) and len(cells) > 2:
            break
        above = max(above, len(cells))
    return numbers[0]


def _doubt(cells: dict[int, str], body: list[dict[int, str]]) -> int:
    """The column whose name looks like the values under it, unless another is plainly a name. Else 0."""
    doubts = []
    for column, cell in cells.items():
        below = [row[column] for row in body[:200] if column in row and row != cells]
        values = sum(bool(_VALUE.fullmatch(text)) for text in below) * 2 > len(below)
        if values and not _VALUE.fullmatch(cell):
            return 0
        if values or below.count(cell) > (len(cells) == 1):
            doubts.append(column)
    return min(doubts, default=0)
