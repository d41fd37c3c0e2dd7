"""The flat shape of a tuck box: its walls, flaps, cuts and folds."""

from dataclasses import dataclass

from punchboard.drawing import paths
from punchboard.geometry import MM, Point, Rect, Size

_GLUE_TAB = 11 * MM
_TUCK = 16 * MM
_NOTCH = 8 * MM
"""The radius of the thumb notch."""
_TAPER = 2 * MM
_HANDLE = 0.5523


@dataclass(frozen=True, slots=True)
class Wall:
    face: str
    """The key of its template."""
    rect: Rect
    turn: float
    free: tuple[bool, bool, bool, bool]
    """Whether no other wall adjoins it on the left, top, right and bottom."""


@dataclass(frozen=True, slots=True)
class Net:
    size: Size
    walls: tuple[Wall, ...]
    flaps: tuple[Rect, ...]
    glue: tuple[Rect, ...]
    cut: paths.Path
    folds: tuple[tuple[Point, Point], ...]


def tuck_box(width: float, height: float, depth: float) -> Net:
    """From the left: side, front, side, back, glue tab. The lid hinges on the back; the bottom is glued."""
    tuck, dust, tab = min(_TUCK, height / 3), min(depth + 4 * MM, width / 2 - MM), min(_GLUE_TAB, depth - MM)
    x1, x2, x3 = depth, depth + width, 2 * depth + width
    x4 = x3 + width
    top = tuck + depth
    foot = top + height
    floor = foot + depth
    dust = min(dust, top)
    low_dust = min(dust, depth)
    walls = (
        Wall("side", Rect(0.0, top, depth, height), 270, (True, True, False, True)),
        Wall("front", Rect(x1, top, width, height), 0, (False, True, False, False)),
        Wall("side", Rect(x2, top, depth, height), 90, (False, True, False, True)),
        Wall("back", Rect(x3, top, width, height), 0, (False, False, True, True)),
        Wall("top", Rect(x3, tuck, width, depth), 180, (True, True, True, False)),
        Wall("top", Rect(x1, foot, width, depth), 0, (True, False, True, True)),
    )
    flaps = (
        Rect(x3, 0.0, width, tuck),
        *(Rect(x, top - dust, depth, dust) for x in (0.0, x2)),
        *(Rect(x, foot, depth, low_dust) for x in (0.0, x2)),
    )
    glue = (Rect(x4 + MM, top, tab - MM, height), Rect(x3, foot + MM, width, depth - 2 * MM))
    notch, corner, middle = min(_NOTCH, width / 6), tuck * 0.7, x1 + width / 2
    bend, round_ = notch * _HANDLE, corner * (1 - _HANDLE)

    def lines(*points: Point) -> paths.Path:
        return tuple(("l", point) for point in points)

    def flap(start: float, end: float, hinge: float, tip: float) -> paths.Path:
        taper = _TAPER if end > start else -_TAPER
        return lines((start, hinge), (start + taper, tip), (end - taper, tip), (end, hinge))

    cut = (
        ("m", (0.0, top)),
        *flap(0.0, x1, top, top - dust),
        *lines((middle - notch, top)),
        ("c", (middle - notch, top + bend, middle - bend, top + notch, middle, top + notch)),
        ("c", (middle + bend, top + notch, middle + notch, top + bend, middle + notch, top)),
        *flap(x2, x3, top, top - dust),
        *lines((x3, tuck), (x3 + MM / 2, tuck), (x3 + MM / 2, corner)),
        ("c", (x3 + MM / 2, round_, x3 + round_, 0.0, x3 + corner, 0.0)),
        *lines((x4 - corner, 0.0)),
        ("c", (x4 - round_, 0.0, x4 - MM / 2, round_, x4 - MM / 2, corner)),
        *lines(
            (x4 - MM / 2, tuck),
            (x4, tuck),
            (x4, top),
            (x4 + tab, top + 2 * _TAPER),
            (x4 + tab, foot - 2 * _TAPER),
        ),
        *flap(x4, x3, foot, floor - MM),
        *flap(x3, x2, foot, foot + low_dust),
        *lines((x2, floor), (x1, floor)),
        *flap(x1, 0.0, foot, foot + low_dust),
        ("h", ()),
    )
    folds = (
        *(((x, top), (x, foot)) for x in (x1, x2, x3, x4)),
        ((0.0, top), (x1, top)),
        ((x2, top), (x4, top)),
        ((x3, tuck), (x4, tuck)),
        ((0.0, foot), (x4, foot)),
    )
    return Net(Size(x4 + tab, floor), walls, flaps, glue, cut, folds)
