"""Reads SVG path data as lines and cubic curves."""

import math
import re
from collections.abc import Iterator

from punchboard.art import limits
from punchboard.art.numbers import NUMBER, SEPARATORS, check_size, parse_numbers, quoted
from punchboard.drawing.paths import Path, Segment
from punchboard.geometry import Matrix, Point

_ARITY = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
_COMMAND = re.compile(r"([MLHVCSQTAZmlhvcsqtaz])([^MLHVCSQTAZmlhvcsqtaz]*)")
# An arc's two flags are single digits, which minified files run together with the next number.
_ARC = re.compile(r"[\s,]*+".join(["", *[f"({NUMBER})"] * 3, "([01])", "([01])", *[f"({NUMBER})"] * 2, ""]))
_TINY = 1e-9


def parse_path(d: str) -> Path:
    """Read path data such as `M0 0 h10 v10 z`. Raises ValueError with the cause."""
    if len(d) > limits.PATH_CHARACTERS:
        raise ValueError(f"the path is longer than {limits.PATH_CHARACTERS:,} characters")
    d = d.strip()
    if d and d[0] not in "Mm":
        raise ValueError(f"a path starts with M and a point, not with {quoted(d)}")
    path: list[Segment] = []
    x = y = 0.0
    start = handle = (x, y)
    previous = "M"
    for letter, n in _steps(d):
        command = letter.upper()
        dx, dy = (0.0, 0.0) if letter == command else (x, y)
        if previous == "Z" and command not in "MZ":
            path.append(("m", start))
        end = (n[-2] + dx, n[-1] + dy) if len(n) > 1 else start
        if command in "HV":
            end = (n[0] + dx, y) if command == "H" else (x, n[0] + dy)
        if command in "LHV":
            path.append(("l", end))
        elif command == "M":
            start = end
            path.append(("m", end))
        elif command == "Z":
            # A closed point is a dot under a round cap, which some PDF viewers draw only for a line.
            path.append(("l", end) if previous == "M" else ("h", ()))
        elif command == "A":
            path += _arc((x, y), end, abs(n[0]), abs(n[1]), n[2], bool(n[3]), bool(n[4]))
        else:
            cubic = command in "CS"
            if command in "CQ":
                first = (n[0] + dx, n[1] + dy)
            elif previous in ("CS" if cubic else "QT"):
                first = (2 * x - handle[0], 2 * y - handle[1])
            else:
                first = (x, y)
            handle = (n[-4] + dx, n[-3] + dy) if cubic else first
            path.append(("c", (*first, *handle, *end)) if cubic else _quadratic((x, y), first, end))
        (x, y), previous = end, command
        if len(path) > limits.SEGMENTS:
            raise ValueError(f"the path has more than {limits.SEGMENTS:,} lines and curves")
    return tuple(path)


def _steps(d: str) -> Iterator[tuple[str, list[float]]]:
    """Each command with one set of its numbers, with the commands that the data implies written out."""
    for found in _COMMAND.finditer(d):
        letter, text = found.groups()
        if letter in "Zz":
            if text.strip(SEPARATORS):
                raise ValueError(f"the path command {letter} takes no numbers, but has {quoted(text)}")
            yield letter, []
            continue
        arity = _ARITY[letter.upper()]
        numbers = _arc_numbers(text) if letter in "Aa" else parse_numbers(text)
        if not numbers or len(numbers) % arity:
            raise ValueError(f"the path command {quoted(found[0])} needs {arity} number{'s' * (arity > 1)}")
        for index in range(0, len(numbers), arity):
            yield letter, numbers[index : index + arity]
            if letter in "Mm":
                letter = "L" if letter == "M" else "l"


def _arc_numbers(text: str) -> list[float]:
    numbers: list[float] = []
    position = 0
    while position < len(text):
        found = _ARC.match(text, position)
        if not found:
            raise ValueError(
                f"the arc {quoted(text[position:])} needs two radii, an angle, two flags (0 or 1) and a point"
            )
        numbers += map(float, found.groups())
        position = found.end()
    return check_size(numbers)


def _quadratic(start: Point, handle: Point, end: Point) -> Segment:
    x, y = 2 * handle[0], 2 * handle[1]
    return ("c", ((start[0] + x) / 3, (start[1] + y) / 3, (end[0] + x) / 3, (end[1] + y) / 3, *end))


def _arc(start: Point, end: Point, rx: float, ry: float, tilt: float, large: bool, sweep: bool) -> Path:
    """An elliptical arc as curves of a quarter turn or less, worked out on the unit circle."""
    if math.dist(start, end) < _TINY:
        return ()
    if min(rx, ry) < _TINY:
        return (("l", end),)
    x, y = Matrix.turning(-tilt).apply((start[0] - end[0]) / 2, (start[1] - end[1]) / 2)
    # Radii too short to span the two points grow until they do.
    growth = max(1.0, math.hypot(x / rx, y / ry))
    rx, ry = check_size([rx * growth, ry * growth])
    x, y = x / rx, y / ry
    half_chord = min(1.0, math.hypot(x, y))
    reach = math.sqrt(1 - half_chord**2) / half_chord * (1 if large != sweep else -1)
    cx, cy = reach * y, -reach * x
    turn = 2 * math.asin(half_chord)
    turn = (math.tau - turn if large else turn) * (1 if sweep else -1)
    middle = Matrix.moving((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    placed = Matrix(rx, 0.0, 0.0, ry, cx * rx, cy * ry).then(Matrix.turning(tilt)).then(middle)
    count = max(1, math.ceil(abs(turn) / (math.pi / 2) - 1e-6))
    step = turn / count
    k = 4 / 3 * math.tan(step / 4)
    angle = math.atan2(y - cy, x - cx)
    curves = []
    for index in range(1, count + 1):
        cos, sin = math.cos(angle), math.sin(angle)
        first = placed.apply(cos - k * sin, sin + k * cos)
        angle += step
        cos, sin = math.cos(angle), math.sin(angle)
        second = placed.apply(cos + k * sin, sin - k * cos)
        curves.append(("c", (*first, *second, *(end if index == count else placed.apply(cos, sin)))))
    return tuple(curves)
