"""What an art file holds, ready to be placed."""

from dataclasses import dataclass

from punchboard.drawing.frames import Op
from punchboard.drawing.pixels import Pixels
from punchboard.geometry import Size


@dataclass(frozen=True, slots=True)
class Artwork:
    size: Size
    """An SVG's view box in its own units, or a picture's upright size in pixels."""
    ops: tuple[Op, ...]
    """They start at 0, 0. An SVG may paint beyond `size`, so whoever places it clips to that."""
    pixels: Pixels | None = None
    """Set for a picture file. The rows are as stored; `ops` turns them upright."""
