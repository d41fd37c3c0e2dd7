"""Tells whether paint misses a rectangle, touches it or covers it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import pairwise

from PIL import Image

from punchboard.drawing import paths
from punchboard.drawing.frames import Group, Op, Picture, Shape, Text
from punchboard.geometry import IDENTITY, Matrix, Point, Rect, enclosing

_CURVE_STEPS = 8


class Cover(IntEnum):
    NONE = 0
    PART = 1
    WHOLE = 2


@dataclass(frozen=True, eq=False)
class Outline:
    path: paths.Path
    matrix: Matrix
    even_odd: bool

    @cached_property
    def box(self) -> Rect:
        return self.matrix.bounds(paths.bounds(self.path))

    @cached_property
    def edges(self) -> list[tuple[Point, Point]]:
        """Straight steps along it, each part closed."""
        rings: list[list[Point]] = []
        for step, at in paths.transformed(self.path, self.matrix):
            if step == "h" and rings:
                rings.append([rings[-1][0]])
            elif step == "c" and rings:
                rings[-1] += _curve(rings[-1][-1], at)
            elif step == "l" and rings:
                rings[-1].append((at[0], at[1]))
            elif at:
                rings.append([(at[-2], at[-1])])
        return [edge for ring in rings if len(ring) > 1 for edge in pairwise([*ring, ring[0]])]

    def crosses(self, rect: Rect) -> bool:
        left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
        for (x0, y0), (x1, y1) in self.edges:
            if max(x0, x1) > left and min(x0, x1) < right and max(y0, y1) > top and min(y0, y1) < bottom:
                sides = [
                    (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x in (left, right) for y in (top, bottom)
                ]
                if min(sides) <= 0 <= max(sides):
                    return True
        return False

    def cover(self, rect: Rect) -> Cover:
        if self.crosses(rect):
            return Cover.PART
        (x, y), winding = rect.center, 0
        for (x0, y0), (x1, y1) in self.edges:
            if (y0 <= y) != (y1 <= y) and x0 + (y - y0) * (x1 - x0) / (y1 - y0) > x:
                winding += 1 if y1 > y0 else -1
        return Cover.WHOLE if (winding % 2 if self.even_odd else winding) else Cover.NONE


@dataclass(frozen=True, eq=False)
class Layer:
    """One thing that paints, as it lies on the face."""

    op: Shape | Text | Picture
    matrix: Matrix
    clips: tuple[Outline, ...]
    faded: bool
    """Whether a group around it lets what is beneath show through."""

    @cached_property
    def boxes(self) -> list[Rect]:
        """Rectangles that hold its paint: one for each stretch of a text, else just one."""
        if isinstance(self.op, Text):
            found = [self.matrix.bounds(box) for box in _letter_boxes(self.op)]
        elif isinstance(self.op, Picture):
            found = [self.matrix.bounds(Rect(0.0, 0.0, 1.0, 1.0))]
        else:
            found = [self._outline.box.grown(self._reach)]
        for clip in self.clips:
            found = [part for box in found if (part := box.intersection(clip.box))]
        return found

    @cached_property
    def box(self) -> Rect:
        return enclosing(self.boxes)

    @cached_property
    def _outline(self) -> Outline:
        if isinstance(self.op, Shape):
            return Outline(self.op.path, self.matrix, self.op.even_odd)
        return Outline(paths.rectangle(Rect(0.0, 0.0, 1.0, 1.0)), self.matrix, False)

    @property
    def _reach(self) -> float:
        """How far a stroke goes beyond the path."""
        stroke = self.op.stroke if isinstance(self.op, Shape) else None
        if stroke is None:
            return 0.0
        return stroke.width * self.matrix.scale * (0.75 if stroke.join == "miter" else 0.5)

    def _clipped(self, rect: Rect) -> Cover:
        return min((clip.cover(rect) for clip in self.clips), default=Cover.WHOLE)

    def fills(self, rect: Rect) -> Cover:
        """Of a shape's inside, a picture's area or a text's letters."""
        if not self.box.intersection(rect) or (isinstance(self.op, Shape) and not self.op.fill):
            return Cover.NONE
        if isinstance(self.op, Text):
            return Cover(any(box.intersection(rect) for box in self.boxes))
        cover = self._outline.cover(rect)
        return min(cover, self._clipped(rect)) if cover else cover

    def strokes(self, rect: Rect) -> bool:
        near = self._reach and self.box.intersection(rect)
        return bool(near and self._outline.crosses(rect.grown(self._reach)) and self._clipped(rect))

    def part_of(self, mask: Image.Image, rect: Rect) -> Image.Image:
        """The pixels under `rect`, of a mask that lies where this picture does."""
        a, b, c, d, e, f = self.matrix
        det = a * d - b * c
        back = Matrix(d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det)
        unit, (width, height) = back.bounds(rect), mask.size
        left, top = min(max(int(unit.x * width), 0), width - 1), min(max(int(unit.y * height), 0), height - 1)
        right, bottom = min(int(unit.right * width) + 1, width), min(int(unit.bottom * height) + 1, height)
        return mask.crop((left, top, max(right, left + 1), max(bottom, top + 1)))


def layers(
    op: Op, matrix: Matrix = IDENTITY, clips: tuple[Outline, ...] = (), faded: bool = False
) -> Iterator[Layer]:
    """In the order of painting."""
    if not isinstance(op, Group):
        yield Layer(op, matrix, clips, faded)
        return
    matrix = op.matrix.then(matrix)
    if op.clip is not None:
        clips = (*clips, Outline(op.clip, matrix, op.even_odd))
    for inner in op.ops:
        yield from layers(inner, matrix, clips, faded or op.opacity < 1)


def _curve(start: Point, at: tuple[float, ...]) -> Iterator[Point]:
    for t in (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1)):
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        yield (
            a * start[0] + b * at[0] + c * at[2] + d * at[4],
            a * start[1] + b * at[1] + c * at[3] + d * at[5],
        )


def _letter_boxes(text: Text) -> Iterator[Rect]:
    """The room that is kept for an icon holds no letters."""
    for line in text.lines:
        for x, size, words in line.runs:
            if words[0].icon is None:
                width = sum(word.width for word in words) * size / 1000
                ascent = max(word.ascent for word in words) * size / 1000
                descent = max(word.descent for word in words) * size / 1000
                yield Rect(text.x + x, text.y + line.baseline - ascent, width, ascent + descent)
