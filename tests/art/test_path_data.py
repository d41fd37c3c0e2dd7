import math
from itertools import pairwise

import pytest

from punchboard.art.path_data import parse_path


@pytest.mark.parametrize(
    ("short", "plain"),
    [
        ("m1 2 3 4h1v-1", "M1 2 L4 6 L5 6 L5 5"),
        ("M.5.5-1e1-2", "M0.5 0.5 L-10 -2"),
        ("M1 1h2zl0 5", "M1 1 L3 1 Z M1 1 L1 6"),
        ("M0 0c1 1 2 1 3 0s2-1 3 0", "M0 0 C1 1 2 1 3 0 C4 -1 5 -1 6 0"),
        ("M0 0h1s1 1 2 0", "M0 0 L1 0 C1 0 2 1 3 0"),
        ("M0 0q3 3 6 0t6 0", "M0 0 C2 2 4 2 6 0 C8 -2 10 -2 12 0"),
        ("M0 0a5 5 0 0110 0", "M0 0 A5 5 0 0 1 10 0"),
        ("M0 0A0 5 0 0 1 10 0", "M0 0 L10 0"),
    ],
)
def test_short_forms(short, plain):
    assert parse_path(short) == parse_path(plain)


def test_segments_are_pdf_operators():
    assert parse_path("M1 2L3 4Z") == (("m", (1, 2)), ("l", (3, 4)), ("h", ()))


@pytest.mark.parametrize(
    ("flags", "center", "curves"),
    [("0 1", (0, 0), 1), ("0 0", (5, 5), 1), ("1 0", (0, 0), 3), ("1 1", (5, 5), 3)],
)
def test_arc_flags_choose_the_circle(flags, center, curves):
    path = parse_path(f"M5 0 A5 5 30 {flags} 0 5")
    assert len(path) == 1 + curves
    for (_, before), (_, at) in pairwise(path):
        middle = [(before[i - 2] + 3 * at[i] + 3 * at[i + 2] + at[i + 4]) / 8 for i in (0, 1)]
        assert math.dist(middle, center) == pytest.approx(5)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("L1 1", "starts with M"),
        ("M0 0 L1", "needs 2 numbers"),
        ("M0 0 x5 5", '"x" stands where a number should'),
        ("M0 0 L1e999 0", "too large"),
        ("M0 0 A1 1 0 2 0 5 5", "two flags"),
        ("M0 0 z 4", "takes no numbers"),
    ],
)
def test_faults_give_their_cause(data, cause):
    with pytest.raises(ValueError, match=cause):
        parse_path(data)
