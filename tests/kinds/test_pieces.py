"""Boards, tokens, standees and blank cards."""

import pytest

from support import pdf
from support.games import build, make_deck, make_game

LINES = [
    {"type": "rect", "fill": "yellow"},
    {
        "type": "text",
        "for": "n in range(44)",
        "area": {"left": "10mm", "right": "10mm", "top": "{{ 8 + n * 10 }}mm", "height": "9mm"},
        "size": "20pt",
        "text": "HHHHHH",
        "color": "red",
    },
]


def single(tmp_path, component, **templates):
    files = {f"{side}.yaml": {"draw": draw} for side, draw in templates.items()}
    return make_game(tmp_path, {"it": {**component, **{side: f"{side}.yaml" for side in templates}}}, files)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_large_board_is_split_into_labelled_tiles_that_overlap(tmp_path, paper):
    game = single(tmp_path, {"kind": "board", "size": "9in x 18in"}, front=LINES)
    pages = pdf.pages(build(game, paper=paper)["it.pdf"])
    assert [f"Tile {name}" in page.text for page, name in zip(pages, ("A1", "B1", "C1"), strict=True)] == [
        True
    ] * 3
    assert "lay it over B1" in pages[0].text
    assert "Glue under B1" in pages[2].text
    pictures = [page.render() for page in pages]
    sizes = [sorted(picture.box("yellow").size) for picture in pictures]
    assert [size[1] for size in sizes] == pytest.approx([228.6 + 6] * 3, abs=0.6)
    assert 457.2 + 6 + 2 * 8 < sum(size[0] for size in sizes) < 457.2 + 6 + 2 * 15


def test_a_board_that_fits_is_one_sheet(tmp_path):
    game = single(tmp_path, {"kind": "board", "size": "180mm x 250mm"}, front=LINES[:1], back=LINES[:1])
    assert len(pdf.pages(build(game)["it.pdf"])) == 2


def test_tokens_differ_in_size_and_shape_on_one_sheet(tmp_path):
    data = [
        {"size": "20mm", "shape": "circle", "color": "red"},
        {"size": "30mm x 40mm", "shape": "hexagon", "color": "blue"},
    ]
    tokens = {"kind": "tokens", "data": data, "size": "{{ item.size }}", "shape": "{{ item.shape }}"}
    ground = [{"type": "rect", "fill": "{{ item.color }}"}]
    front, back = (
        page.render(10)
        for page in pdf.pages(build(single(tmp_path, tokens, front=ground, back=ground))["it.pdf"])
    )
    assert front.box("red").size == pytest.approx((26, 26), abs=0.3)
    assert sorted(front.box("blue").size) == pytest.approx([36, 46], abs=0.3)
    x, y = front.box("red").center
    assert back.box("red").center == pytest.approx((210 - x, y), abs=0.2)
    guide = [step / 10 for step in range(85) if front.at(x + step / 10, y + step / 10)[0] < 160]
    assert guide[0] * 2**0.5 == pytest.approx(10.25, abs=0.25)


def test_a_standee_s_faces_meet_head_to_head(tmp_path):
    def face(word):
        area = {"top": "4mm", "height": "6mm"}
        return [
            {"type": "rect", "fill": "yellow"},
            {"type": "text", "text": word, "align": "center", "valign": "middle", "area": area},
        ]

    standees = {"kind": "standees", "data": [{"id": "a"}], "size": "20mm x 30mm", "base": "10mm"}
    (page,) = pdf.pages(build(single(tmp_path, standees, front=face("FORE"), back=face("REAR")))["it.pdf"])
    strip = page.render(10).box("yellow")
    assert sorted(strip.size) == pytest.approx([26, 86], abs=0.3)
    for word in ("FORE", "REAR"):
        found = page.one(word)
        down = (-found.direction[1], found.direction[0])
        assert found.box.center == pytest.approx(
            [c + 7 * d for c, d in zip(strip.center, down, strict=True)], abs=0.4
        )
    assert page.one("FORE").direction != page.one("REAR").direction


def test_blank_cards(tmp_path):
    front = [{"type": "text", "text": "{{ 'Yours' if blank else 'Ours' }}[{{ item.title }}]"}]
    text = pdf.text(build(make_deck(tmp_path, front=front, deck={"blanks": 2}))["cards.pdf"])
    assert (text.count("Ours[One]"), text.count("Yours[]")) == (1, 2)
