"""Shapes text into words of glyphs, each once, at a scale that serves every size."""

import re
from collections.abc import Mapping
from itertools import groupby

import uharfbuzz as hb

from punchboard.drawing.glyphs import Cluster, Glyph, Word
from punchboard.text.faces import EM, Face, Faces, Voice
from punchboard.text.failures import MissingLetters
from punchboard.text.scripts import JOINED, clusters_of, script_of

ICON_MARGIN = 0.04 * EM
_ICON_HEIGHT = 0.95 * EM
_STRIKES = (0, 12, 24, 36)
"""The offsets at which a glyph is struck to imitate bold."""
_SPENT = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f]")
"""Characters whose work is done once breaks and directions are known."""


class Shaper:
    def __init__(self, faces: Faces, language: str, icon_aspects: Mapping[str, float]) -> None:
        self._faces = faces
        self._language = language
        self._icon_aspects = icon_aspects
        self._shaped: dict[tuple[str, Voice, int, bool, str, str], tuple[Word, ...]] = {}
        self._extents: dict[Face, dict[int, tuple[int, int]]] = {}

    def words(
        self, text: str, voice: Voice, tracking: int, rtl: bool, before: str = "", after: str = ""
    ) -> tuple[Word, ...]:
        """One word for each font that `text` needs, in reading order. Letters join to those around."""
        key = (text, voice, tracking, rtl, before, after)
        words = self._shaped.get(key)
        if words is None:
            stretches = self._stretches(_SPENT.sub("", text), voice)
            texts = [before, *(stretch for _, stretch in stretches), after]
            words = self._shaped[key] = tuple(
                self._shape(face, stretch, tracking, rtl, texts[index], texts[index + 2])
                for index, (face, stretch) in enumerate(stretches)
            )
        return words

    def icon(self, name: str, text: str, role: str) -> Word:
        """Room for an icon, centred on the capitals."""
        # The glyph has ink, though it is never painted, since readers skip text that has none.
        face = self._faces.stock()
        width = round(_ICON_HEIGHT * self._icon_aspects.get(name, 1.0) + 2 * ICON_MARGIN)
        glyph = face.shaper.get_nominal_glyph(ord("—"))
        carrier = Cluster(text or " ", (Glyph(glyph, width, 0, 0),))
        ascent = (self._faces.first(Voice(role, False, False)).cap_height + _ICON_HEIGHT) / 2
        return Word(face.font, (carrier,), width, False, ascent, _ICON_HEIGHT - ascent, icon=name)

    def missing(self, text: str, voice: Voice) -> str:
        return "".join(char for char in text if not self._faces.choose(voice, char))

    def _stretches(self, text: str, voice: Voice) -> list[tuple[Face, str]]:
        chosen = []
        for cluster in clusters_of(text):
            for part in (cluster,) if self._faces.choose(voice, cluster) else cluster:
                face = self._faces.choose(voice, part)
                if face is None:
                    raise MissingLetters(part)
                chosen.append((face, script_of(part), part))
        return [
            (face, "".join([part for _, _, part in group]))
            for (face, _), group in groupby(chosen, lambda choice: choice[:2])
        ]

    def _shape(self, face: Face, text: str, tracking: int, rtl: bool, before: str, after: str) -> Word:
        if not JOINED.search(text):
            before = after = ""
        buffer = hb.Buffer()
        buffer.add_codepoints([*map(ord, before + text + after)], len(before), len(text))
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.language = self._language
        buffer.guess_segment_properties()
        hb.shape(face.shaper, buffer, {"liga": False, "clig": False} if tracking else None)

        extents = self._extents.setdefault(face, {})
        found: dict[int, list[Glyph]] = {}
        width = ascent = descent = 0
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            glyph, start, rise = info.codepoint, info.cluster - len(before), position.y_offset
            if not glyph:
                raise MissingLetters(text[start])
            if glyph not in extents:
                box = face.shaper.get_glyph_extents(glyph)
                extents[glyph] = (box.y_bearing, -box.y_bearing - box.height) if box else (0, 0)
            top, bottom = extents[glyph]
            ascent, descent = max(ascent, top + rise), max(descent, bottom - rise)
            width += position.x_advance
            found.setdefault(start, []).append(Glyph(glyph, position.x_advance, position.x_offset, rise))

        starts = sorted(found)
        ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
        clusters = []
        for start, glyphs in found.items():
            letters = text[start : ends[start]]
            extra = tracking
            if face.thickened and not letters.isspace():
                glyphs = [strike for glyph in glyphs for strike in _struck(glyph)]
                extra += 0 if JOINED.match(letters) else _STRIKES[-1]
            if extra:
                glyphs[-1] = glyphs[-1]._replace(advance=glyphs[-1].advance + extra)
                width += extra
            clusters.append(Cluster(letters, tuple(glyphs)))
        return Word(face.font, tuple(clusters), width, rtl, ascent, descent, tracking)


def _struck(glyph: Glyph) -> list[Glyph]:
    return [
        Glyph(glyph.id, glyph.advance if shift == _STRIKES[-1] else 0, glyph.dx + shift, glyph.dy)
        for shift in _STRIKES
    ]
