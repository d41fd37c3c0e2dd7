"""Cut and fold marks for a band of equal pieces."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from punchboard.geometry import MM, Point, Rect
from punchboard.impose.plan import Mark

GAP = 1 * MM
"""How far short of the trim a mark stops, so that a cut slightly off leaves none on the piece."""

LEAST_REACH = 1.3 * MM
"""The room beyond the trim that the shortest useful mark needs."""

_SHORTEST = 0.5 * MM


class Reach(NamedTuple):
    """How far marks may run from the trim, on each side."""

    left: float
    top: float
    right: float
    bottom: float


def cut_marks(trims: Sequence[Rect], reach: Reach) -> Iterator[Mark]:
    """Marks at both ends of every cut and in the gutters along it. `trims` are in reading order."""
    upright = [(x, trim.y, trim.bottom) for trim in trims for x in (trim.x, trim.right)]
    for x, start, end in _along_cuts(upright, reach.top, reach.bottom):
        yield Mark("cut", (x, start), (x, end))
    level = [(y, trim.x, trim.right) for trim in trims for y in (trim.y, trim.bottom)]
    for y, start, end in _along_cuts(level, reach.left, reach.right):
        yield Mark("cut", (start, y), (end, y))


def fold_marks(fold: tuple[Point, Point], trim: Rect, reach: Reach) -> Iterator[Mark]:
    """Marks that continue a fold's line beyond both sides of the trim."""
    (x, y), length = fold[0], math.dist(*fold)
    if not length:
        return
    for sign in (1, -1):
        dx, dy = sign * (fold[1][0] - x) / length, sign * (fold[1][1] - y) / length
        start = _leaves(trim, Reach(*map(_gap, reach)), (x, y), (dx, dy))
        end = _leaves(trim, reach, (x, y), (dx, dy))
        if end - start >= _SHORTEST:
            yield Mark("fold", (x + dx * start, y + dy * start), (x + dx * end, y + dy * end))


def _gap(reach: float) -> float:
    return min(GAP, reach / 3)


def _along_cuts(
    edges: Sequence[tuple[float, float, float]], before: float, after: float
) -> Iterator[tuple[float, float, float]]:
    """Takes parallel edges and gives their marks, each as its line, its start and its end."""
    lines: dict[float, list[tuple[float, float]]] = {}
    line = -math.inf
    for position, start, end in sorted(edges):
        # Neighbours with no bleed share a line, though rounding may set their edges a hair apart.
        line = line if math.isclose(position, line, abs_tol=1e-6) else position
        lines.setdefault(line, []).append((start, end))
    for line, spans in lines.items():
        spans.sort()
        first, last = spans[0][0], spans[-1][1]
        gutters = [(one[1] + GAP, other[0] - GAP) for one, other in pairwise(spans)]
        for start, end in [
            (first - before, first - _gap(before)),
            *gutters,
            (last + _gap(after), last + after),
        ]:
            if end - start >= _SHORTEST:
                yield line, start, end


def _leaves(trim: Rect, by: Reach, origin: Point, direction: Point) -> float:
    """How far a ray runs before it leaves the trim grown `by` so much."""
    (x, y), (dx, dy) = origin, direction
    across = (trim.right + by.right if dx > 0 else trim.x - by.left) - x
    down = (trim.bottom + by.bottom if dy > 0 else trim.y - by.top) - y
    return min(distance / step for distance, step in ((across, dx), (down, dy)) if abs(step) > 1e-9)
