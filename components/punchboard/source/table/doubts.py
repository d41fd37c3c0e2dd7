"""Warns of rows that are printed as items, though their author may not mean them so."""

import math
import re
from collections.abc import Iterator

from punchboard.problems import Problem
from punchboard.source.table.grid import Grid

_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)?")
_TOTAL = re.compile(r"((grand|sub) ?)?(totals?|totale|totaal|sum|summe|gesamt|yhteensä):?", re.IGNORECASE)
_LONGEST_UNIT = 5


def doubtful_rows(grid: Grid, numbers: list[int]) -> Iterator[Problem]:
    """`numbers` are the rows that are items."""
    if hidden := [number for number in numbers if number in grid.hidden_rows]:
        more = f" (and {len(hidden) - 1} more)" * (len(hidden) > 1)
        message = f"this row{more} is hidden or filtered out, and is printed all the same"
        hint = "show all rows; to leave one out, delete it or give it 0 copies"
        yield Problem(grid.place(hidden[0]), message, hint, "warning")
    if len(numbers) < 3:
        return
    rows, hint = [grid.rows[number] for number in numbers], "if it is no item, move it out of the sheet"
    if _are_units(rows[0], rows[1:]):
        yield Problem(
            grid.place(numbers[0]), "this row looks like units, and is printed as an item", hint, "warning"
        )
    if _are_totals(rows[-1], rows[:-1]):
        yield Problem(
            grid.place(numbers[-1]), "this row looks like totals, and is printed as an item", hint, "warning"
        )


def _numbers(rows: list[dict[int, str]], column: int) -> list[float]:
    """A column's values, if all are numbers."""
    cells = [row[column] for row in rows if column in row]
    return [float(cell.replace(",", ".")) for cell in cells] if all(map(_NUMBER.fullmatch, cells)) else []


def _are_units(row: dict[int, str], below: list[dict[int, str]]) -> bool:
    return min(row) > min(below[0]) and all(
        len(cell) <= _LONGEST_UNIT and not _NUMBER.fullmatch(cell) and _numbers(below, column)
        for column, cell in row.items()
    )


def _are_totals(row: dict[int, str], above: list[dict[int, str]]) -> bool:
    return all(_TOTAL.fullmatch(cell) or _NUMBER.fullmatch(cell) for cell in row.values()) and any(
        len(parts := _numbers(above, column)) > 1
        and math.isclose(sum(parts), total)
        and (any(map(_TOTAL.fullmatch, row.values())) or min(row) > min(above[-1]))
        for column in row
        for total in _numbers([row], column)
    )
