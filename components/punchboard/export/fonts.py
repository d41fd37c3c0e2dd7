"""Writes set text as PDF operators, and keeps track of the glyphs that each font must supply."""

import re

from punchboard.drawing.frames import Text
from punchboard.drawing.glyphs import Cluster, Font, Word
from punchboard.export.font_subset import Subset
from punchboard.export.objects import Objects, numbers, string

_RISE = re.compile(r"~(\S+)")
"""A rise in thousandths of the type size. PDF wants it in points, which a stored word cannot know."""
_NO_TEXT = "\u200b"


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

    def __init__(self, subsets: _Subsets) -> None:
        super().__init__()
        self._subsets = subsets

    def __missing__(self, word: Word) -> str:
        subset = self._subsets[word.font]
        # Readers take spaced-out letters for separate words unless they are told the whole.
        whole = bool(word.tracking) and not word.rtl and len(word.clusters) > 1
        shown = ""
        for cluster in word.clusters:
            # Readers turn right-to-left text round letter by letter, inside a ligature too.
            text = cluster.text[::-1] if word.rtl else cluster.text
            glyphs, exact = _glyphs(cluster, text, subset)
            shown += glyphs if exact or whole else _meaning(text, glyphs)
        if whole:
            shown = _meaning("".join(cluster.text for cluster in word.clusters), shown)
        return self.setdefault(word, shown)


class FontSet:
    """The fonts of one document."""

    def __init__(self) -> None:
        self._subsets = _Subsets()
        self._words = _Words(self._subsets)

    def show(self, text: Text) -> str:
        """The operators for `text`, in a space where y grows downward."""
        shown = "BT"
        stored = self._words.__getitem__
        font, size, matrix = None, 0.0, ""
        for line in text.lines:
            y = text.y + line.baseline
            for x, run_size, words in line.runs:
                if words[0].font is not font or run_size != size:
                    font, size = words[0].font, run_size
                    matrix = f"1 0 {font.slant} -1" if font.slant else "1 0 0 -1"
                    shown += f"{self._subsets[font].name} {size:.6g} Tf"
                glyphs = "".join(map(stored, words))
                if "~" in glyphs:
                    glyphs = _with_rises(glyphs, size)
                shown += f" {matrix} {text.x + x:.2f} {y:.2f} Tm[{glyphs}]TJ"
        return shown.replace("><", "").replace("[]TJ", " ") + " ET"

    def write(self, objects: Objects) -> str:
        """Embed every font that was shown, and give the entries of the /Font dictionary."""
        return " ".join(
            f"{subset.name} {subset.write(objects)}" for subset in self._subsets.distinct.values()
        )


def _glyphs(cluster: Cluster, text: str, subset: Subset) -> tuple[str, bool]:
    """A cluster's part of a TJ array, and whether the font's own table gives its text back."""
    shown = ""
    exact = len(cluster.glyphs) == 1
    for index, (glyph, advance, dx, dy) in enumerate(cluster.glyphs):
        meaning = _NO_TEXT if index else text
        code, width = subset.code(glyph, meaning)
        exact = exact and subset.texts[code] == meaning
        back = width + dx - advance
        placed = f"{f' {-dx:g}' if dx else ''}<{code:04x}>{f'{back:g}' if back else ''}"
        shown += f"]TJ ~{dy:g} Ts[{placed}]TJ 0 Ts[" if dy else placed
    return shown, exact


def _meaning(text: str, glyphs: str) -> str:
    return f"]TJ/Span<</ActualText{string(text)}>>BDC[{glyphs}]TJ EMC["


def _with_rises(glyphs: str, size: float) -> str:
    return _RISE.sub(lambda rise: numbers(float(rise[1]) * size / 1000), glyphs)
