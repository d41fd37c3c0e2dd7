"""Pieces on sheets: counts, backs, marks and strips."""

import random
from functools import partial

import pytest

from impose.paper_model import (
    A4,
    LETTER,
    assert_backs_onto,
    assert_tidy,
    half_turn,
    mark_box,
    mm,
    painted,
    random_setup,
    same,
    setup,
    through_the_paper,
    touches,
)
from punchboard.geometry import MM, Rect, enclosing
from punchboard.impose.grid import impose_pieces
from punchboard.impose.plan import Blank, DoesNotFit

POKER = Blank(mm(63.5, 88.9), True)
PAWN = Blank(mm(22, 100), False, (((0, 50 * MM), (22 * MM, 50 * MM)),))


def trim(placement, blanks):
    return placement.matrix.bounds(Rect(0, 0, *blanks[placement.piece].size))


def fronts(sheet):
    return [placement for placement in sheet.front.placements if placement.side == "front"]


def random_blanks(rng):
    blanks = []
    for _ in range(rng.choice([1, 1, 2, 4])):
        size = mm(rng.uniform(12, 50), rng.uniform(12, 100))
        size = rng.choice([size, size.turned()])
        width, height = size
        lines = [
            ((0, height / 3), (width, height / 3)),
            ((width / 4, height), (width / 4, 0)),
            ((0, 0), size),
        ]
        folds = tuple(rng.sample(lines, rng.choice([0, 0, 1, 2])))
        blanks += [Blank(size, rng.random() < 0.7, folds) for _ in range(rng.randint(1, 16))]
    if rng.random() < 0.2:
        rng.shuffle(blanks)
    return blanks


def assert_marked_at_both_ends(box, marks):
    cuts = [mark_box(mark) for mark in marks if mark.kind == "cut"]
    for x in (box.x, box.right):
        on_line = [cut for cut in cuts if same((cut.x, cut.right), (x, x))]
        assert any(cut.bottom < box.y for cut in on_line) and any(cut.y > box.bottom for cut in on_line)
    for y in (box.y, box.bottom):
        on_line = [cut for cut in cuts if same((cut.y, cut.bottom), (y, y))]
        assert any(cut.right < box.x for cut in on_line) and any(cut.x > box.right for cut in on_line)


@pytest.mark.parametrize("seed", range(100))
def test_any_mix_of_pieces_prints_right(seed):
    rng = random.Random(seed)
    printer, blanks = random_setup(rng), random_blanks(rng)
    sheets = impose_pieces(blanks, printer)

    order = [placement.piece for sheet in sheets for placement in fronts(sheet)]
    assert sorted(order) == list(range(len(blanks)))
    for blank in set(blanks):
        alike = [piece for piece in order if blanks[piece] == blank]
        assert alike == sorted(alike)
    for sheet in sheets:
        page = sheet.front
        assert page.footer and page.ruler
        assert_tidy(page, printer)
        trims = [trim(placement, blanks) for placement in page.placements]
        assert not any(touches(mark, box) for mark in page.marks for box in trims)
        for placement in fronts(sheet):
            assert placement.clip == Rect(0, 0, *blanks[placement.piece].size).grown(printer.bleed)
            assert_marked_at_both_ends(trim(placement, blanks), page.marks)
        xs, ys = {x for box in trims for x in (box.x, box.right)}, {y for b in trims for y in (b.y, b.bottom)}
        for cut in (mark_box(mark) for mark in page.marks if mark.kind == "cut"):
            at, edges = (cut.x, xs) if cut.width < cut.height else (cut.y, ys)
            assert min(abs(at - edge) for edge in edges) < 1e-4
        assert_backs(sheet, blanks, printer)


def assert_backs(sheet, blanks, printer):
    wanted = [front for front in fronts(sheet) if blanks[front.piece].two_sided and printer.duplex != "none"]
    backs = [placement for placement in sheet.front.placements if placement.side == "back"]
    if not wanted:
        assert not backs and sheet.back is None
        return
    if printer.duplex == "fold":
        assert sheet.back is None
        (fold,) = [mark for mark in sheet.front.marks if max(mark_box(mark).size) > 50 * MM]
        assert fold.kind == "fold"
        assert not any(touches(fold, painted(face).grown(4.9 * MM)) for face in sheet.front.placements)
        carry = partial(half_turn, start=fold.start, end=fold.end)
    else:
        assert not backs and sheet.back.footer and not sheet.back.marks
        assert_tidy(sheet.back, printer, printer.offset)
        backs, carry = sheet.back.placements, partial(through_the_paper, printer=printer)
    for front, back in zip(wanted, backs, strict=True):
        assert (back.piece, back.side, back.clip) == (front.piece, "back", front.clip)
        assert_backs_onto(front, back, blanks[front.piece].size, carry)


@pytest.mark.parametrize(
    ("paper", "bleed", "duplex", "count"),
    [
        (A4, 3, "long", 8),
        (LETTER, 3, "long", 6),
        (A4, 0, "long", 9),
        (LETTER, 0, "long", 9),
        (A4, 3, "fold", 4),
    ],
)
def test_poker_cards_fill_a_sheet_with_all_its_marks_and_strips(paper, bleed, duplex, count):
    printer, blanks = setup(paper, bleed, duplex), [POKER] * (count + 1)
    assert len(impose_pieces(blanks[:count], printer)) == 1
    full, rest = impose_pieces(blanks, printer)
    assert len(fronts(full)) == count
    assert full.front.footer and full.front.ruler
    assert_tidy(full.front, printer)
    for placement in fronts(full):
        assert_marked_at_both_ends(trim(placement, blanks), full.front.marks)
    assert fronts(rest)[0].matrix == fronts(full)[0].matrix


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_pieces_of_several_sizes_share_a_sheet(paper):
    blanks = [PAWN] * 7 + [Blank(mm(40, 40), True)] + [Blank(mm(20, 20), True)] * 6
    assert len(impose_pieces(blanks, setup(paper))) == 1


@pytest.mark.parametrize(("bleed", "count"), [(3, 6), (0, 2)])
def test_fold_marks_continue_the_fold_wherever_there_is_room(bleed, count):
    (sheet,) = impose_pieces([PAWN] * 3, setup(bleed=bleed))
    _, y = sheet.front.placements[0].matrix.apply(*PAWN.folds[0][0])
    marks = [mark for mark in sheet.front.marks if mark.kind == "fold"]
    assert len(marks) == count
    assert all(same((mark.start[1], mark.end[1]), (y, y)) for mark in marks)


def test_gutters_have_marks_for_when_the_outer_ones_are_cut_away():
    blanks = [POKER] * 8
    (sheet,) = impose_pieces(blanks, setup())
    inside = enclosing([trim(placement, blanks) for placement in sheet.front.placements])
    assert sum(inside.contains(mark_box(mark)) for mark in sheet.front.marks) == 4 * 3 + 8


def test_a_row_gives_way_to_the_footer_and_ruler():
    sheets = impose_pieces([Blank(mm(50, 71.5), False)] * 16, setup(bleed=0))
    assert len(sheets) == 2
    assert all(sheet.front.footer and sheet.front.ruler for sheet in sheets)


def test_a_piece_that_fills_the_sheet_prints_without_strips():
    (sheet,) = impose_pieces([Blank(mm(281, 194), True)], setup())
    assert (sheet.front.footer, sheet.front.ruler, sheet.back.footer) == (None, None, None)
    assert_tidy(sheet.front, setup())


@pytest.mark.parametrize(
    ("size", "duplex"), [((220, 300), "long"), ((196, 200), "none"), ((200, 200), "fold")]
)
def test_a_piece_too_large_is_refused_with_both_sizes(size, duplex):
    with pytest.raises(DoesNotFit) as failure:
        impose_pieces([POKER, Blank(mm(*size), True)], setup(duplex=duplex))
    assert "{} x {} mm".format(*size) in failure.value.message
    assert "210 x 297 mm" in failure.value.message
    assert "--paper" in failure.value.hint


def test_a_piece_too_large_to_fold_has_its_back_on_the_next_sheet():
    sheets = impose_pieces([Blank(mm(150, 150), True)], setup(duplex="fold"))
    assert [[placed.side for placed in sheet.front.placements] for sheet in sheets] == [["front"], ["back"]]
    assert all(sheet.front.marks and sheet.back is None for sheet in sheets)


def test_upright_and_turned_pieces_share_a_sheet_if_it_then_holds_more():
    printer, blanks = setup(LETTER), [Blank(mm(88.9, 139.7), True)] * 6
    sheets = impose_pieces(blanks, printer)
    assert [len(fronts(sheet)) for sheet in sheets] == [3, 3]
    assert_tidy(sheets[0].front, printer)
    assert_backs(sheets[0], blanks, printer)


@pytest.mark.parametrize("duplex", ["long", "fold"])
@pytest.mark.parametrize("paper", [A4, LETTER])
def test_a_sheet_reads_in_order_when_its_pieces_are_held_upright(paper, duplex):
    for sheet in impose_pieces([POKER] * 15, setup(paper, duplex=duplex)):
        a, b, c, d, _, _ = fronts(sheet)[0].matrix
        corners = [placed.matrix.apply(0, 0) for placed in fronts(sheet)]
        held = [(round(x * c + y * d), round(x * a + y * b)) for x, y in corners]
        assert held == sorted(held)


def test_one_sided_pieces_are_not_folded():
    blanks = [Blank(POKER.size, False)] * 11
    assert impose_pieces(blanks, setup(duplex="fold")) == impose_pieces(blanks, setup(duplex="none"))


def test_full_sheets_share_their_marks():
    first, second, _ = impose_pieces([POKER] * 17, setup())
    assert first.front.marks is second.front.marks


def test_paper_is_held_portrait():
    assert setup(A4.turned()).paper == A4


def test_no_pieces_take_no_sheets():
    assert impose_pieces([], setup()) == ()
