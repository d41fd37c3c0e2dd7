"""Decides how many pieces each sheet takes, as bands of equal pieces one below another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from punchboard.geometry import EPSILON, MM, Size, millimetres
from punchboard.impose.marks import LEAST_REACH
from punchboard.impose.plan import DoesNotFit, Setup
from punchboard.impose.rim import STRIP_ROOM

BAND_GAP = 7 * MM
"""Between the bleeds of two bands: room for the marks of both."""

FOLD_GAP = 5 * MM
"""Between a sheet's fold and the nearest bleed."""

_SLACK = EPSILON / 10


@dataclass(frozen=True, slots=True)
class Band:
    """A grid of equal cells, of which the first `count` hold a piece. A cell includes the bleed."""

    piece: Size
    turned: bool
    cell: Size
    columns: int
    rows: int
    count: int

    @property
    def width(self) -> float:
        return self.columns * self.cell.width

    @property
    def height(self) -> float:
        return self.rows * self.cell.height

    def tightened(self) -> "Band":
        """The same band without its empty rows and columns."""
        return replace(self, columns=min(self.columns, self.count), rows=-(-self.count // self.columns))


@dataclass(frozen=True, slots=True)
class Packing:
    """The bands of one sheet. A `sideways` sheet is planned landscape, so that its fold runs downward."""

    bands: tuple[Band, ...]
    sideways: bool

    @property
    def count(self) -> int:
        return sum(band.count for band in self.bands)


def pack(runs: Sequence[tuple[Size, int]], setup: Setup, folded: bool) -> Iterator[Packing]:
    """Spread runs of equal pieces, each a size and a count, over sheets in order."""
    tiers = _spaces(setup, folded)
    run = done = 0
    while run < len(runs):
        for tier, spaces in enumerate(tiers):
            # A piece that crowds out marks or strips does not take other sizes down with it.
            stop = run + 1 if tier else len(runs)
            tries = [
                Packing(bands, sideways)
                for space, sideways in spaces
                if (bands := _fill(space, runs, range(run, stop), done, setup.bleed))
            ]
            if tries:
                break
        else:
            raise _too_large(runs[run][0], setup, folded)
        best = max(tries, key=lambda packing: (packing.count, *_merit(packing.bands[0])))
        # The last sheet of a run keeps the grid of the others, so that they can be cut as a stack.
        if not (done and len(best.bands) == 1):
            best = replace(best, bands=tuple(band.tightened() for band in best.bands))
        yield best
        done += best.count
        while run < len(runs) and done >= runs[run][1]:
            run, done = run + 1, done - runs[run][1]


def _spaces(setup: Setup, folded: bool) -> list[list[tuple[Size, bool]]]:
    """The spaces for cells, best first: with room for marks and strips, for strips, and for neither."""
    marks = max(0.0, LEAST_REACH - setup.bleed)
    strips = marks + STRIP_ROOM
    tiers = []
    for rims in ([(marks, strips), (strips, marks)], [(0, strips), (strips, 0)], [(0, 0)]):
        spaces = []
        for beside, above in rims:
            width, height = setup.printable.width - 2 * beside, setup.printable.height - 2 * above
            if folded:
                spaces.append((Size(width / 2 - FOLD_GAP, height), False))
                spaces.append((Size(height / 2 - FOLD_GAP, width), True))
            else:
                spaces.append((Size(width, height), False))
        tiers.append(spaces)
    return tiers


def _fill(
    space: Size, runs: Sequence[tuple[Size, int]], which: range, done: int, bleed: float
) -> tuple[Band, ...]:
    """The bands that `space` holds, when `done` pieces of the first run are on earlier sheets."""
    bands = []
    for run in which:
        piece, waiting = runs[run][0], runs[run][1] - (done if run == which.start else 0)
        choices = [band for turned in (False, True) if (band := _band(space, piece, turned, waiting, bleed))]
        if not choices:
            break
        whole = [band for band in choices if band.count == waiting]
        if whole and run != which[-1]:
            band = min(whole, key=lambda band: band.tightened().height)
        else:
            band = max(choices, key=_merit)
        bands.append(band)
        if band.count < waiting:
            break
        space = Size(space.width, space.height - band.tightened().height - BAND_GAP)
    return tuple(bands)


def _band(space: Size, piece: Size, turned: bool, waiting: int, bleed: float) -> Band | None:
    width, height = piece.turned() if turned else piece
    cell = Size(width + 2 * bleed, height + 2 * bleed)
    columns, rows = int((space.width + _SLACK) // cell.width), int((space.height + _SLACK) // cell.height)
    if columns < 1 or rows < 1:
        return None
    return Band(piece, turned, cell, columns, rows, min(waiting, columns * rows))


def _merit(band: Band) -> tuple[int, bool]:
    return band.columns * band.rows, not band.turned


def _too_large(piece: Size, setup: Setup, folded: bool) -> DoesNotFit:
    return DoesNotFit(
        f"a piece of {piece} does not fit {'beside its back ' if folded else ''}on {setup.paper} paper, "
        f"with {millimetres(setup.bleed)} of bleed and a margin of {millimetres(setup.margin)}",
        f"use {'another --duplex, ' if folded else ''}a larger --paper, or a smaller --bleed or --margin",
    )
