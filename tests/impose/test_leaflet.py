"""A tri-fold's panels, and its two sides on the sheet."""

from functools import partial

import pytest

from impose.paper_model import (
    A3,
    A4,
    LEGAL,
    LETTER,
    assert_backs_onto,
    assert_tidy,
    mark_box,
    painted,
    same,
    setup,
    through_the_paper,
)
from punchboard.geometry import INCH, MM, Rect
from punchboard.impose.leaflet import impose_whole_sheet, panel_widths, panels
from punchboard.impose.plan import DoesNotFit


@pytest.mark.parametrize(
    ("paper", "fold", "unit", "outside"),
    [
        (A4, "roll", MM, (97, 100, 100)),
        (LETTER, "roll", INCH, (3.625, 3.6875, 3.6875)),
        (A4, "z", MM, (99, 99, 99)),
    ],
)
def test_panel_widths_are_the_usual_ones(paper, fold, unit, outside):
    front, back = panel_widths(paper.height, fold)
    assert [width / unit for width in front] == pytest.approx(outside)
    assert back == front[::-1]


@pytest.mark.parametrize("width", [A4.height, LETTER.height, LEGAL.height, A3.height, 100 * MM])
@pytest.mark.parametrize("fold", ["roll", "z"])
@pytest.mark.parametrize("rtl", [False, True])
def test_panels_fill_both_sides_and_share_their_folds(width, fold, rtl):
    found = panels(width, fold, rtl)
    assert [panel.number for panel in found] == [1, 2, 3, 4, 5, 6]
    for side, numbers in (("front", [5, 6, 1]), ("back", [2, 3, 4])):
        row = sorted((panel for panel in found if panel.side == side), key=lambda panel: panel.x)
        assert [panel.number for panel in row] == (numbers[::-1] if rtl else numbers)
        assert [0, *(panel.x + panel.width for panel in row)] == pytest.approx([*(p.x for p in row), width])
    for outer, inner in ((1, 2), (6, 3), (5, 4)):
        one, other = found[outer - 1], found[inner - 1]
        assert same((one.x, one.width), (width - other.x - other.width, other.width))
    assert (found[3].width < found[2].width) == (fold == "roll")


@pytest.mark.parametrize("paper", [A4, LETTER])
@pytest.mark.parametrize("duplex", ["long", "short"])
def test_the_inside_is_upright_when_opened(paper, duplex):
    printer, folds = setup(paper, duplex=duplex, offset=(2, -3)), [97 * MM, 197 * MM]
    (sheet,) = impose_whole_sheet(folds, printer)
    (outside,), (inside,) = sheet.front.placements, sheet.back.placements
    assert_backs_onto(outside, inside, paper.turned(), partial(through_the_paper, printer=printer))
    assert_tidy(sheet.front, printer)
    assert_tidy(sheet.back, printer, printer.offset)
    assert same(painted(outside), Rect(0, 0, *paper).grown(-5 * MM))
    assert not (sheet.front.footer or sheet.front.ruler or sheet.back.footer or sheet.back.marks)
    for x in folds:
        line = outside.matrix.bounds(Rect(x, 0, 0, paper.width))
        assert sum(line.contains(mark_box(mark)) for mark in sheet.front.marks) == 2


@pytest.mark.parametrize("duplex", ["none", "fold"])
def test_without_duplex_a_leaflet_takes_two_sheets(duplex):
    sheets = impose_whole_sheet([99 * MM], setup(duplex=duplex))
    assert [(sheet.front.placements[0].side, sheet.back) for sheet in sheets] == [
        ("front", None),
        ("back", None),
    ]


def test_a_margin_that_leaves_no_room_is_refused():
    with pytest.raises(DoesNotFit, match="margin of 110 mm"):
        impose_whole_sheet([], setup(margin=110))
