"""Text once it is set: lines of shaped words."""

from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True, slots=True, eq=False)
class Font:
    """One face of a font file, with its variable axes fixed."""

    name: str
    data: bytes = field(repr=False)
    index: int = 0
    axes: tuple[tuple[str, float], ...] = ()
    slant: float = 0.0
    """How far an upright face is leant to stand in for italics, as a share of its height."""


class Glyph(NamedTuple):
    """Lengths are in thousandths of the type size."""

    id: int
    advance: float
    dx: float
    dy: float


@dataclass(slots=True, eq=False)
class Cluster:
    """The glyphs that together show `text`. Words share them, so they are compared by identity."""

    text: str
    glyphs: tuple[Glyph, ...]


@dataclass(slots=True, eq=False)
class Word:
    """A shaped stretch of text, left to right as it is seen. Each is shaped once and used again."""

    font: Font
    clusters: tuple[Cluster, ...]
    width: float
    """In thousandths of the type size."""
    rtl: bool = False
    ascent: float = 0.0
    """How far the ink reaches above the baseline, in the unit of `width`."""
    descent: float = 0.0
    tracking: float = 0.0
    """The room added after each cluster, the last one included."""
    icon: str | None = None
    """The icon for which this word keeps room. Its one glyph is not painted, and carries the text to copy."""


class Run(NamedTuple):
    """Words in one font, each beginning where the last one ends."""

    x: float
    """From the left of the paragraph."""
    size: float
    words: tuple[Word, ...]


class Line(NamedTuple):
    runs: tuple[Run, ...]
    x: float
    baseline: float
    """From the top of the paragraph."""
    width: float
    ascent: float
    """How far the letters reach above the baseline."""
    descent: float
