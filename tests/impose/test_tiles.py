"""Boards split into tiles, then cut and joined again."""

import random
from dataclasses import replace
from functools import partial

import pytest

from impose.paper_model import (
    A4,
    LETTER,
    assert_backs_onto,
    assert_tidy,
    mark_box,
    mm,
    random_setup,
    same,
    setup,
    strip_box,
    through_the_paper,
    touches,
)
from punchboard.geometry import MM, Matrix, Rect
from punchboard.impose.plan import DoesNotFit
from punchboard.impose.tiles import impose_board

LONG_BOARD = mm(228.6, 457.2)


def to_board(page):
    a, b, c, d, e, f = page.placements[0].matrix
    return Matrix.moving(-e, -f).then(Matrix(a, c, b, d, 0, 0))


def marks_on_board(page, kind):
    return [to_board(page).bounds(mark_box(mark)) for mark in page.marks if mark.kind == kind]


def cut_out(page):
    """What is left of the picture once every cut mark is followed."""
    clip, cuts = page.placements[0].clip, marks_on_board(page, "cut")
    xs = sorted({round(cut.x, 6) for cut in cuts if cut.width < cut.height})
    ys = sorted({round(cut.y, 6) for cut in cuts if cut.width > cut.height})
    return Rect.between(xs[0] if xs[1:] else clip.x, ys[0] if ys[1:] else clip.y, xs[-1], ys[-1])


def crosses(rect, xs, ys):
    return any(rect.x < x < rect.right for x in xs) or any(rect.y < y < rect.bottom for y in ys)


def lines_of_text(rng, size):
    return [
        Rect(rng.uniform(0, size.width - 30 * MM), rng.uniform(0, size.height - 5 * MM), 30 * MM, 5 * MM)
        for _ in range(rng.randint(0, 4))
    ]


@pytest.mark.parametrize("seed", range(60))
def test_any_board_joins_up_with_its_text_whole(seed):
    rng = random.Random(seed)
    printer = replace(random_setup(rng), duplex=rng.choice(["long", "short"]))
    size = mm(rng.uniform(100, 700), rng.uniform(430, 700))
    avoid, back_avoid = lines_of_text(rng, size), rng.choice([None, lines_of_text(rng, size)])
    sheets = {sheet.tile: sheet for sheet in impose_board(size, avoid, printer, back_avoid)}
    kept = {name: cut_out(sheet.front) for name, sheet in sheets.items()}
    xs = [0, *sorted({box.right for box in kept.values()})]
    ys = [0, *sorted({box.bottom for box in kept.values()})]
    assert same((xs[-1], ys[-1]), size)
    assert len(sheets) == (len(xs) - 1) * (len(ys) - 1) > 1
    assert not any(crosses(rect, xs, ys) for rect in avoid)

    for name, sheet in sheets.items():
        page, box = sheet.front, kept[name]
        row, column = ord(name[0]) - ord("A"), int(name[1:]) - 1
        shown = Rect.between(xs[column], ys[row], xs[column + 1], ys[row + 1])
        assert page.footer and page.ruler
        assert_tidy(page, printer)
        assert Rect(0, 0, *size).grown(printer.bleed).contains(page.placements[0].clip)
        assert page.placements[0].clip.contains(box) and box.contains(shown)
        assert not any(touches(mark, page.placements[0].matrix.bounds(shown)) for mark in page.marks)

        after = {f"{name[0]}{column + 2}", f"{chr(ord(name[0]) + 1)}{column + 1}"} & set(sheets)
        assert {label.neighbour for label in page.labels if label.role == "trim"} == after
        for other in after:
            assert 9.9 * MM < min(box.intersection(kept[other]).size) < 12 * MM
            below = sheets[other].front
            joins = marks_on_board(below, "join")
            assert sum(same(one, two) for one in marks_on_board(page, "join") for two in joins) >= 4
            (glue,) = [label for label in below.labels if (label.role, label.neighbour) == ("glue", name)]
            assert box.intersection(kept[other]).contains(to_board(below).bounds(strip_box(glue.strip)))

        if back_avoid is None:
            assert sheet.back is None
            continue
        (back,) = sheet.back.placements
        assert_tidy(sheet.back, printer, printer.offset)
        assert_backs_onto(page.placements[0], back, size, partial(through_the_paper, printer=printer))
        assert back.clip.contains(box._replace(x=size.width - box.right))
        # Seen from behind, a tile's left and top edges lie over its neighbours.
        assert not any(crosses(rect, [size.width - box.x], [box.y]) for rect in back_avoid)


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_a_long_board_takes_three_even_sheets(paper):
    sheets = impose_board(LONG_BOARD, [], setup(paper))
    assert [sheet.tile for sheet in sheets] == ["A1", "B1", "C1"]
    assert [cut_out(sheet.front).bottom / MM for sheet in sheets] == pytest.approx([152.4, 304.8, 457.2])


def test_a_seam_takes_the_middle_of_a_wide_gap_over_a_narrow_one():
    text = [
        Rect.between(0, top * MM, 100, bottom * MM) for top, bottom in [(50, 152), (153, 160), (172, 230)]
    ]
    first, *_ = impose_board(LONG_BOARD, text, setup())
    assert cut_out(first.front).bottom == pytest.approx(166 * MM)


def test_text_can_cost_another_sheet():
    text = [Rect.between(0, top * MM, 228 * MM, (top + 110) * MM) for top in (2, 116, 230, 344)]
    assert len(impose_board(LONG_BOARD, text, setup())) == 4


def test_a_board_with_no_gap_for_a_seam_is_refused():
    with pytest.raises(DoesNotFit, match=r"228\.6 x 457\.2 mm.*210 x 297 mm.*text"):
        impose_board(LONG_BOARD, [Rect(0, 0, *LONG_BOARD)], setup())


def test_a_margin_that_leaves_no_room_is_blamed_rather_than_the_text():
    with pytest.raises(DoesNotFit, match="margin of 100 mm"):
        impose_board(LONG_BOARD, [Rect(0, 0, 10, 10)], setup(margin=100))


def test_a_board_that_fits_takes_one_sheet():
    (sheet,) = impose_board(mm(270, 180), [], setup(), [])
    assert not sheet.tile and not sheet.front.labels and sheet.back


@pytest.mark.parametrize(
    ("size", "duplex", "sides"),
    [
        (LONG_BOARD, "fold", ["front"] * 3 + ["back"] * 3),
        (LONG_BOARD, "none", ["front"] * 3),
        (mm(180, 250), "fold", ["front", "back"]),
    ],
)
def test_without_duplex_every_sheet_is_one_sided(size, duplex, sides):
    sheets = impose_board(size, [], setup(duplex=duplex), [])
    assert [placement.side for sheet in sheets for placement in sheet.front.placements] == sides
    assert not any(sheet.back for sheet in sheets)


def test_rows_go_on_past_z():
    names = [sheet.tile for sheet in impose_board(mm(100, 8000), [], setup())]
    assert names[25:28] == ["Z1", "AA1", "AB1"]
