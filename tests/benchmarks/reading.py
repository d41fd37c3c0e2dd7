"""Checks that a PDF holds a deck's words, so that no contender wins by printing less."""

import re
import sys
from collections import Counter

import pypdfium2

_WORD = re.compile(r"[A-Za-z]+|\d+")
_FURNITURE = re.compile(r"BENCHMARK\s*·.*|100 mm")
"""Punchboard's footer and ruler."""


def _text(page):
    """PDFium keeps lines in order only where they lie level."""
    matrix = pypdfium2.raw.FS_MATRIX()
    pypdfium2.raw.FPDFText_GetMatrix(page.get_textpage(), 0, matrix)
    if abs(matrix.b) > abs(matrix.a):
        page.set_rotation(90 if matrix.b > 0 else 270)
    return _FURNITURE.sub(" ", page.get_textpage().get_text_range().replace("\ufffe", ""))


def check_words(path, cards):
    wanted = Counter(
        w for c in cards for w in _WORD.findall(f"{c['title']} {c['text']} {c['number']} BENCHMARK")
    )
    document = pypdfium2.PdfDocument(path)
    found = Counter(word for page in document for word in _WORD.findall(_text(page)))
    if found != wanted or len(document) != 2 * -(-len(cards) // 8):
        missing, extra = (wanted - found).most_common(5), (found - wanted).most_common(5)
        sys.exit(f"{path} has {len(document)} pages, lacks {missing} and adds {extra}")
