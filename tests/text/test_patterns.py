"""Hyphenation points, against Pyphen's own reading of its files."""

import random

import pyphen
import pytest

from punchboard.text.patterns import Patterns


@pytest.mark.parametrize("language", ["en_GB", "fr", "ru_RU", "es", "pl_PL", "el_GR"])
def test_breaks_match_pyphen_s(language):
    theirs, ours = pyphen.Pyphen(lang=language).hd, Patterns(pyphen.LANGUAGES[language])
    chance, stems = random.Random(1), [stem.strip(".") for stem in theirs.patterns]
    words = ["".join(chance.sample(stems, 3)) for _ in range(300)]
    expected = [[int(at) for at in theirs.positions(word)] for word in words]
    assert sum(map(len, expected)) > 200
    assert [ours.breaks(word) for word in words] == expected
