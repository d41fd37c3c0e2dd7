"""What the layer needs to know about writing systems."""

import re
import unicodedata

UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\u9fff\uff00-\uffef"
"""A character class: the scripts that put no spaces between words."""

JOINED = re.compile("[\u0600-\u077f\u07c0-\u07ff\u0860-\u0dff\u1800-\u18af\ufb50-\ufdff\ufe70-\ufefc]")
"""Letters that touch or stack, and so cannot be spaced out."""

ARABIC = re.compile("[\u0620-\u06d3\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc]")
"""Letters whose tails and dots hang far below the line."""

INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ufe00-\ufe0f\ufeff\U000e0000-\U000e0fff]"
)
"""Characters that steer shaping, order or breaks, and need no glyph."""

SOFT_HYPHEN = "\u00ad"

_OWN_FONT = re.compile(
    "ARABIC|ARMENIAN|BENGALI|DEVANAGARI|ETHIOPIC|GEORGIAN|GUJARATI|GURMUKHI|HEBREW|KANNADA|KHMER|LAO"
    "|MALAYALAM|MYANMAR|ORIYA|SINHALA|TAMIL|TELUGU|THAI"
)
_EMOJI = re.compile("[\ufe0f\u20e3\U0001f000-\U0001faff]")
_CJK = (
    "\u1100\u11ff",
    "\u2e80\u9fff",
    "\uac00\ud7ff",
    "\uf900\ufaff",
    "\ufe30\ufe4f",
    "\uff00\uffef",
    "\U00020000\U0003ffff",
)
"""The first and last character of each range. As a pattern they would take 6 ms to compile."""
_ATTACHED = re.compile("[\U0001f3fb-\U0001f3ff]")


def script_of(cluster: str) -> str:
    """A name such as `Arabic`, `CJK` or `Emoji` for what has a font of its own, and else nothing."""
    if cluster.isascii():
        return ""
    if _EMOJI.search(cluster):
        return "Emoji"
    if any(ends[0] <= cluster[0] <= ends[1] for ends in _CJK):
        return "CJK"
    found = _OWN_FONT.match(unicodedata.name(cluster[0], ""))
    return found[0].capitalize() if found else ""


def clusters_of(text: str) -> list[str]:
    """Each letter with its marks, and each emoji sequence: what must come from one font."""
    clusters: list[str] = []
    for char in text:
        if clusters and (
            unicodedata.category(char)[0] == "M"
            or INVISIBLE.match(char)
            or _ATTACHED.match(char)
            or (clusters[-1][-1] == "\u200d" and unicodedata.category(char)[0] == "S")
        ):
            clusters[-1] += char
        else:
            clusters.append(char)
    return clusters
