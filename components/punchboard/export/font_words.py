"""Writes one shaped word as part of a TJ array, in a way that lets readers find its text again.

A word is written once and used at any size and place, so two things are left for the line to do:
`RISE` stands before a length in thousandths of the type size, and `HAS_MARKS` asks for `marks_of`.
"""

from collections.abc import Iterator

from punchboard.drawing.glyphs import Cluster, Glyph, Word
from punchboard.export.font_subset import Subset
from punchboard.export.objects import string

RISE = "~"
HAS_MARKS = "^"
_NO_TEXT = "\u200b"


def letters_of(word: Word, subset: Subset) -> str:
    if word.rtl:
        return _right_to_left(word, subset)
    # Readers take spaced-out letters for separate words unless they are told the whole.
    whole = bool(word.tracking) and len(word.clusters) > 1
    written = subset.clusters[whole]
    shown = "".join([written.get(cluster) or _cluster(cluster, whole, subset) for cluster in word.clusters])
    shown = shown.replace("><", "")
    if word.icon is not None:
        return f"]TJ 3 Tr[{shown}]TJ 0 Tr["
    return meaning("".join(cluster.text for cluster in word.clusters), shown) if whole else shown


def _cluster(cluster: Cluster, in_whole: bool, subset: Subset) -> str:
    text, glyphs = cluster.text, cluster.glyphs
    shown, exact = _placed(glyphs[0], text, subset)
    shown += "".join(_placed(glyph, _NO_TEXT, subset)[0] for glyph in glyphs[1:])
    plain = in_whole or (exact and len(glyphs) == 1)
    return subset.clusters[in_whole].setdefault(cluster, shown if plain else meaning(text, shown))


def marks_of(word: Word, subset: Subset) -> str:
    """The dots and vowel signs that `letters_of` leaves out. This too moves on by the word's width."""
    if not word.rtl:
        return f" {-word.width:g}"
    shown = ""
    for cluster in word.clusters:
        for glyph, is_letter in _roles(cluster):
            shown += f" {-glyph.advance:g}" if is_letter else _placed(glyph, _NO_TEXT, subset)[0]
    return shown


def meaning(text: str, shown: str) -> str:
    return f"]TJ/Span<</ActualText{string(text)}>>BDC[{shown}]TJ EMC["


def _right_to_left(word: Word, subset: Subset) -> str:
    """Only the letters: readers scramble right-to-left text whose array is broken up by marks."""
    shown = HAS_MARKS if any(len(cluster.glyphs) > 1 for cluster in word.clusters) else ""
    for cluster in word.clusters:
        # Readers turn the text round character by character, inside a ligature too.
        text = cluster.text[::-1]
        for glyph, is_letter in _roles(cluster):
            if is_letter:
                placed, exact = _placed(glyph, text, subset)
                shown += placed if exact else meaning(text, placed)
            elif glyph.advance:
                shown += f" {-glyph.advance:g}"
    return shown


def _roles(cluster: Cluster) -> Iterator[tuple[Glyph, bool]]:
    """Each glyph, and whether it is the one that carries the cluster's text."""
    letter = max(cluster.glyphs, key=lambda glyph: glyph.advance)
    return ((glyph, glyph is letter) for glyph in cluster.glyphs)


def _placed(glyph: Glyph, text: str, subset: Subset) -> tuple[str, bool]:
    """A glyph in its place, and whether the font's own table leads back to `text`."""
    code, width = subset.code(glyph.id, text)
    back = width + glyph.dx - glyph.advance
    placed = f"{f' {-glyph.dx:g}' if glyph.dx else ''}<{code:04x}>{f'{back:g}' if back else ''}"
    if glyph.dy:
        placed = f"]TJ {RISE}{glyph.dy:g} Ts[{placed}]TJ 0 Ts["
    return placed, subset.texts[code] == text
