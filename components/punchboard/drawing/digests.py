"""Fingerprints of faces: two that print alike have the same one, in any build on any day."""

from functools import cache
from hashlib import blake2b

from punchboard.drawing.frames import Frame, Group, Op, Picture, Shape, Text
from punchboard.drawing.glyphs import Font, Word
from punchboard.drawing.paths import Path
from punchboard.drawing.pixels import Pixels
from punchboard.geometry import Point


def _hash(*parts: bytes) -> bytes:
    return blake2b(b"".join(parts), digest_size=10).digest()


def _rounded(*values: float) -> bytes:
    """Coarse enough to hide the last digits, which differ between machines."""
    return b"%.3f " * len(values) % tuple([value + 1e-7 for value in values])


class Digests:
    """Remembers what it has seen, so that anything shared is read once."""

    def __init__(self) -> None:
        self._known: dict[Frame | Op | Word | Font | Pixels | Path, bytes] = {}
        self._rounded = cache(_rounded)

    def of(self, frame: Frame) -> str:
        if frame not in self._known:
            self._known[frame] = _hash(self._rounded(*frame.size, frame.bleed), *map(self._op, frame.ops))
        return self._known[frame].hex()

    def of_piece(
        self, front: Frame, back: Frame | None, cut: Path | None, folds: tuple[tuple[Point, Point], ...]
    ) -> str:
        """Of both faces, and of the lines on which they are cut and folded."""
        faces = f"{self.of(front)}/{self.of(back) if back else ''}".encode()
        return _hash(faces, self._path(cut or ()), *[_rounded(*start, *end) for start, end in folds]).hex()

    def _path(self, path: Path) -> bytes:
        known = self._known.get(path)
        if known is None:
            known = self._known[path] = _hash(*[step.encode() + _rounded(*at) for step, at in path])
        return known

    def _op(self, op: Op) -> bytes:
        known = self._known.get(op)
        if known is None:
            known = self._known[op] = _hash(*self._parts(op))
        return known

    def _parts(self, op: Op) -> list[bytes]:
        if isinstance(op, Text):
            known, rounded = self._known, self._rounded
            parts = [b"text", rounded(op.x, op.y, *op.color[:4], *(op.color.cmyk or ()))]
            for line in op.lines:
                for x, size, words in line.runs:
                    parts.append(rounded(line.baseline, x, size))
                    parts += [known.get(word) or self._word(word) for word in words]
            return parts
        if isinstance(op, Picture):
            if op.pixels not in self._known:
                self._known[op.pixels] = _hash(
                    _rounded(op.pixels.width), op.pixels.data, op.pixels.alpha or b""
                )
            return [b"picture", self._known[op.pixels]]
        outline = op.path if isinstance(op, Shape) else op.clip or ()
        parts = [bytes([op.even_odd]), self._path(outline)]
        if isinstance(op, Group):
            scale = [value * 1000 for value in op.matrix[:4]]
            return [
                b"group",
                *parts,
                self._rounded(*scale, *op.matrix[4:], op.opacity),
                *map(self._op, op.ops),
            ]
        return [b"shape", *parts, repr((op.fill, op.stroke)).encode()]

    def _word(self, word: Word) -> bytes:
        font = word.font
        if font not in self._known:
            self._known[font] = _hash(
                font.data, repr((font.name, font.index, font.axes, font.slant)).encode()
            )
        glyphs = [self._rounded(*glyph) for cluster in word.clusters for glyph in cluster.glyphs]
        self._known[word] = _hash(self._known[font], self._rounded(word.width, word.tracking), *glyphs)
        return self._known[word]
