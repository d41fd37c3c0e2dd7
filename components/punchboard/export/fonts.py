"""Writes set text as PDF operators, and keeps track of the glyphs that each font must supply."""

import re
from collections.abc import Callable

from punchboard.drawing.frames import Text
from punchboard.drawing.glyphs import Font, Word
from punchboard.export.font_subset import Subset
from punchboard.export.font_words import HAS_MARKS, RISE, letters_of, marks_of, meaning
from punchboard.export.objects import Objects, numbers

_RISE = re.compile(rf"{RISE}(\S+)")


class _Subsets(dict[Font, Subset]):
    """Fonts that differ only in slant, or that were opened twice, share a subset."""

    def __init__(self) -> None:
        super().__init__()
        self.distinct: dict[tuple[bytes, int, tuple[tuple[str, float], ...]], Subset] = {}

    def __missing__(self, font: Font) -> Subset:
        key = (font.data, font.index, font.axes)
        if key not in self.distinct:
            self.distinct[key] = Subset(font, f"/F{len(self.distinct) + 1}")
        return self.setdefault(font, self.distinct[key])


class _Words(dict[Word, str]):
    """Each word as it stands inside a TJ array."""

    def __init__(self, subsets: _Subsets, write: Callable[[Word, Subset], str]) -> None:
        super().__init__()
        self._subsets = subsets
        self._write = write

    def __missing__(self, word: Word) -> str:
        return self.setdefault(word, self._write(word, self._subsets[word.font]))


class FontSet:
    """The fonts of one document."""

    def __init__(self) -> None:
        self._subsets = _Subsets()
        self._letters = _Words(self._subsets, letters_of)
        self._marks = _Words(self._subsets, marks_of)

    def show(self, text: Text) -> str:
        """The operators for `text`, in a space where y grows downward."""
        shown, marks = "BT", ""
        stored = self._letters.__getitem__
        font, size, matrix, selected = None, 0.0, "", ""
        for line in text.lines:
            y = text.y + line.baseline
            for x, run_size, words in line.runs:
                if words[0].font is not font or run_size != size:
                    font, size = words[0].font, run_size
                    matrix = f"1 0 {font.slant} -1" if font.slant else "1 0 0 -1"
                    selected = f"{self._subsets[font].name} {size:.6g} Tf"
                    shown += selected
                start = f" {matrix} {text.x + x:.2f} {y:.2f} Tm["
                glyphs = "".join(map(stored, words))
                if HAS_MARKS in glyphs:
                    glyphs = glyphs.replace(HAS_MARKS, "")
                    signs = _with_rises("".join(map(self._marks.__getitem__, words)), size)
                    marks += f"{selected}{start}{meaning('', signs)}]TJ"
                if RISE in glyphs:
                    glyphs = _with_rises(glyphs, size)
                shown += f"{start}{glyphs}]TJ"
        return (shown + marks).replace("><", "").replace("[]TJ", " ") + " ET"

    def write(self, objects: Objects) -> str:
        """Embed every font that was shown, and give the entries of the /Font dictionary."""
        return " ".join(
            f"{subset.name} {subset.write(objects)}" for subset in self._subsets.distinct.values()
        )


def _with_rises(glyphs: str, size: float) -> str:
    return _RISE.sub(lambda rise: numbers(float(rise[1]) * size / 1000), glyphs)
