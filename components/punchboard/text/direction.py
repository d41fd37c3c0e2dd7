"""The Unicode bidirectional algorithm: a level for each character, and the order in which a line is seen."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

_MAY_BE_RTL = re.compile(
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_LEVEL = re.compile(r"Level\(\s*(\d+)")


def levels_of(text: str, rtl: bool) -> tuple[int, list[int]] | None:
    """The paragraph's level and each character's, or None if no letter reads from right to left."""
    if not _MAY_BE_RTL.search(text):
        return None
    classes = set(map(unicodedata.bidirectional, text))
    if not classes & {"R", "AL"}:
        return None
    from bidi import get_display

    base = int(rtl or "L" not in classes)
    # python-bidi gives levels only in its debugging report, one for each byte of UTF-8.
    report = str(get_display(text, base_dir="LR"[base], debug=True))
    by_byte = _LEVEL.findall(report, report.rindex("levels: ["))
    levels, offset = [], 0
    for char in text:
        levels.append(int(by_byte[offset]))
        offset += len(char.encode())
    return base, levels


def visual_order(levels: Sequence[int]) -> list[int]:
    """The positions in `levels`, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        stretches = [(turn, list(group)) for turn, group in groupby(order, lambda n: levels[n] >= level)]  # noqa: B023
        order = [n for turn, group in stretches for n in (reversed(group) if turn else group)]
    return order
