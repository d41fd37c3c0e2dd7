"""A tuck box, measured from the lines on its printed sheet."""

from itertools import pairwise

import pikepdf
import pytest
from pytest import approx

from support import pdf
from support.games import build, make_game, problems

COLORS = {"front": (255, 0, 0), "back": (0, 0, 255), "side": (0, 255, 0), "top": (255, 255, 0)}


def box_game(tmp_path, **box):
    files = {
        f"{face}.yaml": {"draw": [{"type": "rect", "fill": "#{:02x}{:02x}{:02x}".format(*color)}]}
        for face, color in COLORS.items()
    }
    cards = [{"qty": 30}, {"qty": 6}]
    deck = {"kind": "deck", "size": "60mm x 80mm", "data": cards, "copies": "qty", "blanks": 4}
    faces = {face: f"{face}.yaml" for face in COLORS}
    components = {"cards": {**deck, "front": "front.yaml"}, "box": {"kind": "box", **faces, **box}}
    return make_game(tmp_path, components, files)


def strokes(content, matrix):
    """Each stroked subpath, as whether it is dashed and its corners."""
    saved, dashed, path = [], False, []
    for operands, operator in pikepdf.parse_content_stream(content):
        match str(operator):
            case "q":
                saved.append((matrix, dashed))
            case "Q":
                matrix, dashed = saved.pop()
            case "cm":
                matrix = pikepdf.Matrix(*map(float, operands)) @ matrix
            case "d":
                dashed = len(operands[0]) > 0
            case "Do":
                form = content.Resources.XObject[operands[0]]
                yield from strokes(form, pikepdf.Matrix(*map(float, form.get("/Matrix", []))) @ matrix)
            case "m" | "l" | "c" as step:
                path += [[]] if step == "m" else []
                path[-1].append(matrix.transform(tuple(map(float, operands[-2:]))))
            case "S" | "f" | "f*" | "n" as step:
                yield from ((dashed, points) for points in path if step == "S")
                path = []


class Sheet:
    """The net on paper that holds it upright, in millimetres from the top left."""

    def __init__(self, game):
        path = build(game, only=["box"], paper="230x230mm")["box.pdf"]
        (self.page,) = pdf.pages(path)
        with pikepdf.open(path) as file:
            onto_page = pikepdf.Matrix(1 / pdf.MM, 0, 0, -1 / pdf.MM, 0, self.page.height)
            lines = [
                (dashed, [(round(x, 2), round(y, 2)) for x, y in points])
                for dashed, points in strokes(file.pages[0], onto_page)
            ]
        self.cut = max((points for dashed, points in lines if not dashed), key=len)
        self.folds = {tuple(sorted(points)) for dashed, points in lines if dashed}
        self.xs = [min(x for x, _ in self.cut), *sorted({a[0] for a, b in self.folds if a[0] == b[0]})]
        self.tuck, self.top, self.foot = sorted({a[1] for a, b in self.folds if a[1] == b[1]})

    def folds_along(self, left, right, y):
        return any(a[1] == b[1] == y and a[0] <= left and right <= b[0] for a, b in self.folds)


@pytest.mark.parametrize(
    ("keys", "width", "height", "depth"),
    [
        ({"holds": "cards"}, 61.5, 81.5, 40 * 0.32 + 1.5),
        ({"holds": "cards", "count": 50, "thickness": "0.5mm", "clearance": "2mm"}, 62, 82, 27),
        ({"size": "poker", "count": 54}, 65, 90.4, 54 * 0.32 + 1.5),
        ({"size": "44mm x 67mm", "count": 3}, 45.5, 68.5, 8),
    ],
)
def test_the_walls_follow_from_the_cards_and_opposite_ones_match(tmp_path, keys, width, height, depth):
    sheet = Sheet(box_game(tmp_path, **keys))
    assert [b - a for a, b in pairwise(sheet.xs)] == approx([depth, width, depth, width], abs=0.03)
    assert sheet.foot - sheet.top == approx(height, abs=0.03)
    lid, bottom = sheet.top - sheet.tuck, max(y for _, y in sheet.cut) - sheet.foot
    assert (lid, bottom) == approx((depth, depth), abs=0.03)
    assert 5 < max(x for x, _ in sheet.cut) - sheet.xs[-1] < depth, "the glue tab fits inside the side"


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    return Sheet(box_game(tmp_path_factory.mktemp("box"), holds="cards"))


def test_every_hinge_has_a_fold_line_and_the_mouth_is_cut_with_a_notch(sheet):
    side, front, other_side, back = pairwise(sheet.xs)
    assert all(sheet.folds_along(*wall, sheet.foot) for wall in (side, front, other_side, back))
    assert all(sheet.folds_along(*wall, sheet.top) for wall in (side, other_side, back))
    assert sheet.folds_along(*back, sheet.tuck)
    assert not sheet.folds_along(*front, sheet.top)
    assert any(point == approx((sum(front) / 2, sheet.top + 8), abs=0.03) for point in sheet.cut)
    tongue = [x for x, y in sheet.cut if y < sheet.tuck and x >= back[0]]
    assert back[0] < min(tongue) < max(tongue) < back[1], "the tongue is narrower than the mouth"


def test_each_face_is_on_its_wall_and_the_glue_tabs_are_bare(sheet):
    picture = sheet.page.render(2)
    middles = [(a + b) / 2 for a, b in pairwise(sheet.xs)]
    walls = [picture.at(x, sheet.top + 30) for x in middles]
    assert walls == [COLORS[face] for face in ("side", "front", "side", "back")]
    assert picture.at(middles[3], sheet.top - 5) == picture.at(middles[1], sheet.foot + 5) == COLORS["top"]
    under, beside = sorted(found.box for found in sheet.page.find("Glue"))
    assert beside.left > sheet.xs[-1] and under.top > sheet.foot and under.left > sheet.xs[-2]
    bare = [(sheet.xs[-1] + 2, sheet.top + 15), (sheet.xs[-2] + 10, sheet.foot + 2)]
    assert {picture.at(*point) for point in bare} == {(255, 255, 255)}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"holds": "card"}, 'there is no deck "card"'),
        ({"size": "poker"}, '"count"'),
        ({"size": "20mm", "count": 9}, "too small for a tuck box"),
    ],
)
def test_a_box_that_cannot_be_sized_is_an_error(tmp_path, keys, message):
    (problem,) = problems(box_game(tmp_path, **keys))
    assert problem.startswith("game.yaml:") and message in problem


@pytest.mark.parametrize("ground", ["#000000", "#8c8c8c", "#b01c24", "#ffffff"])
def test_a_fold_line_shows_on_any_ground(tmp_path, ground):
    box = {"kind": "box", "size": "60mm x 80mm", "count": 40, "front": "front.yaml"}
    sheet = Sheet(
        make_game(tmp_path, {"box": box}, {"front.yaml": {"draw": [{"type": "rect", "fill": ground}]}})
    )
    around = (sheet.xs[1] - 1, sheet.top + 20, sheet.xs[1] + 1, sheet.top + 40)
    strip = sheet.page.render(8).image.convert("L").crop([round(8 * side) for side in around])
    darkest, lightest = strip.getextrema()
    assert lightest - darkest > 70
