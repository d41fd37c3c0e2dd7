"""Each element of a template, measured on a printed card of 60 x 80 mm."""

import pytest

from support.faces import card, card_game
from support.games import problems

RED, WHITE = (255, 0, 0), (255, 255, 255)
SQUARE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="#00f"/></svg>'
)
INSIDE = {"left": "10mm", "width": "40mm", "top": "10mm", "height": "20mm"}


def near(*sides):
    return pytest.approx(sides, abs=0.25)


def rect(fill="red", **area):
    return {"type": "rect", "fill": fill, "area": area}


@pytest.mark.parametrize(
    ("area", "language", "box"),
    [
        ({"left": "1cm", "width": "50%", "bottom": "10mm", "height": "1in"}, "en", (10, 44.6, 40, 70)),
        ({"right": "5mm", "width": "50% - 10mm", "top": "5mm", "bottom": "5mm"}, "en", (35, 5, 55, 75)),
        ({"center": "50%", "width": "10mm", "middle": "20mm", "height": "10mm"}, "en", (25, 15, 35, 25)),
        ({"start": "5mm", "width": "10mm", "top": "5mm", "height": "5mm"}, "en", (5, 5, 15, 10)),
        ({"start": "5mm", "width": "10mm", "top": "5mm", "height": "5mm"}, "ar", (45, 5, 55, 10)),
        ({"top": "0mm", "height": "18mm"}, "en", (-3, -3, 63, 18)),
        ({"left": "-1mm", "width": "11mm", "top": "30mm", "height": "5mm"}, "en", (-3, 30, 10, 35)),
    ],
)
def test_areas(tmp_path, area, language, box):
    assert card(tmp_path, [rect(**area)], language=language).box("red") == near(*box)


def test_shapes(tmp_path):
    drawn = card(
        tmp_path,
        [
            {"type": "ellipse", "fill": "red", "area": INSIDE},
            {
                "type": "path",
                "fill": "blue",
                "d": "M0 0H1V1Z",
                "view_box": "0 0 2 2",
                "area": {**INSIDE, "top": "40mm"},
            },
            {
                "type": "line",
                "stroke": "lime",
                "stroke_width": "2mm",
                "area": {"top": "70mm", "height": "0mm"},
            },
        ],
    )
    assert drawn.box("red") == near(10, 10, 50, 30)
    assert drawn.at(11, 11) == WHITE
    assert drawn.box("blue") == pytest.approx((10, 40, 30, 50), abs=0.5)
    assert drawn.box("lime") == near(-3, 69, 63, 71)


@pytest.mark.parametrize(("language", "first", "rest"), [("en", 10, 22), ("he", 40, 10)])
def test_a_row_runs_in_the_language_s_direction(tmp_path, language, first, rest):
    row = {
        "type": "group",
        "area": INSIDE,
        "stack": "row",
        "gap": "2mm",
        "draw": [rect(width="10mm"), rect("blue")],
    }
    drawn = card(tmp_path, [row], language=language)
    assert drawn.box("red") == near(first, 10, first + 10, 30)
    assert drawn.box("blue") == near(rest, 10, rest + 28, 30)


def test_a_column_gives_each_text_the_height_that_it_needs(tmp_path):
    text = {"type": "text", "text": "one\ntwo", "size": "5mm", "leading": "1", "area": {"height": "auto"}}
    column = {
        "type": "group",
        "area": INSIDE,
        "stack": "column",
        "justify": "end",
        "draw": [rect(height="2mm"), text],
    }
    assert card(tmp_path, [column]).box("red") == near(10, 18, 50, 20)


def test_for_if_let_and_parts(tmp_path):
    front = {
        "let": {"step": "10"},
        "parts": {
            "pip": [rect("{{ shade }}", left="{{ n * step }}mm", width="5mm", top="5mm", height="5mm")]
        },
        "draw": [
            {
                "type": "part",
                "name": "pip",
                "for": "n in range(1, 5)",
                "if": "not loop.last",
                "let": {"shade": "red"},
            }
        ],
    }
    drawn = card(tmp_path, front)
    assert [drawn.at(x, 7) for x in (12, 17, 22, 32, 42)] == [RED, WHITE, RED, RED, WHITE]


def test_rotation_clipping_and_opacity(tmp_path):
    drawn = card(
        tmp_path,
        [
            {
                "type": "text",
                "text": "Sideways words",
                "rotate": "90",
                "area": {"left": "2mm", "width": "6mm", "top": "5mm", "height": "40mm"},
            },
            {"type": "group", "clip": True, "area": INSIDE, "draw": [rect(left="-5mm", width="10mm")]},
            {**rect("black", left="20mm", width="9mm", top="60mm", height="9mm"), "opacity": "0.5"},
        ],
    )
    assert drawn.one("Sideways words").direction == (0, 1)
    assert drawn.box("red") == near(10, 10, 15, 30)
    assert drawn.at(25, 65) == pytest.approx((127, 127, 127), abs=2)


def test_theme_includes_and_styles_override_in_order(tmp_path):
    files = {
        "theme.yaml": {"palette": {"main": "blue"}, "styles": {"base": {"fill": "lime", "size": "20pt"}}},
        "shared.yaml": {"styles": {"band": {"style": "base", "fill": "main"}}},
    }
    front = {
        "include": "shared.yaml",
        "draw": [{"type": "text", "style": "band", "text": "Word", "area": INSIDE}],
    }
    drawn = card(tmp_path, front, files=files, theme="theme.yaml", palette={"main": "red"})
    assert drawn.box("red") == near(10, 10, 50, 30)
    assert drawn.one("Word").size == pytest.approx(20)


def test_text_shrinks_to_fit_and_stays_in_its_area(tmp_path):
    text = {"type": "text", "text": "word " * 30 + "last", "size": "14pt", "min_size": "6pt", "area": INSIDE}
    last = card(tmp_path, [text]).one("last")
    assert 6 < last.size < 10
    assert last.box.bottom <= 30


def test_text_that_cannot_fit_is_an_error_at_its_line(tmp_path):
    text = {"type": "text", "text": "{{ item.story }}", "min_size": "8pt", "area": INSIDE}
    (found,) = problems(card_game(tmp_path, [text], cards=f"- id: long\n  story: {'word ' * 60}"))
    assert found.startswith(
        'cards.yaml:2:10: error: the story of "long" needs 10 lines at its smallest size (8 pt); 5 fit'
    )
    assert "enlarge the area at front.yaml:3" in found


def test_letters_print_or_are_named(tmp_path):
    text = [{"type": "text", "text": "{{ item.title }}", "area": INSIDE, "font": "display"}]
    drawn = card(tmp_path, text, cards=[{"title": "Łódź őű Ёж № → ⇒ ★ 😀 e\u0301 office"}])
    assert "Łódź őű Ёж № → ⇒ ★ 😀 é office" in drawn.page.text
    (found,) = problems(card_game(tmp_path, text, cards="- title: A\n- title: B \ue123"))
    assert found.startswith("cards.yaml:2:10: error")
    assert "U+E123" in found


def test_icons_and_lists(tmp_path):
    text = {
        "type": "text",
        "markup": True,
        "list": "number",
        "text": "Pay :coin: now\nWin GOLD",
        "area": INSIDE,
    }
    icons = {"coin": "c.svg", "tinted": {"src": "c.svg", "tint": True}}
    drawn = card(
        tmp_path,
        [{**text, "color": "red"}],
        files={"c.svg": SQUARE},
        icons=icons,
        icon_words={"GOLD": "tinted"},
    )
    coin = drawn.box("blue")
    assert drawn.one("Pay").box.right < coin.left < coin.right < drawn.one("now").box.left
    win = drawn.one("Win").box
    assert drawn.at(win.right + 2.5, win.center[1]) == RED
    assert "2 Win" in drawn.page.text


@pytest.mark.parametrize(
    ("element", "words"),
    [
        ({"type": "txt"}, 'did you mean "text"'),
        ({"type": "rect", "fil": "red"}, 'did you mean "fill"'),
        (rect("rde"), '"rde" is not a colour'),
        (rect(left="5"), "needs a unit"),
        (rect(left="5mm"), "must give two of"),
        (rect(left="5mm", right="5mm", width="5mm"), "must give two of"),
        (rect(left="40mm", right="40mm"), "width of -20 mm"),
        ({"type": "text", "text": "{{ item.title"}, "cannot be read"),
        ({"type": "text", "text": "{{ iten.title }}"}, 'did you mean "item"'),
        ({"type": "text", "text": "A", "font": "fancy"}, 'no font role "fancy"'),
        ({"type": "text", "text": "A", "style": "body"}, 'no style "body"'),
        ({"type": "text", "text": "{{ label('cost') }}"}, 'no label "cost"'),
        ({"type": "image", "src": "nothing.png"}, 'no file "nothing.png"'),
        ({"type": "group", "stack": "row", "draw": [rect(width="70mm")]}, "needs 70 mm, and has 60 mm"),
    ],
)
def test_a_fault_in_a_template_is_reported_once(tmp_path, element, words):
    (found,) = problems(card_game(tmp_path, [element], cards="- {title: A}\n- {title: B}"))
    assert found.startswith("front.yaml:")
    assert words in found
