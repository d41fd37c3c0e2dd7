"""Contrast, overlapping texts and hidden text."""

import pytest
from PIL import Image

from support.preflight import area, assert_finds, encoded, findings, image, shape, svg, text

FAINT = "hard to read"
BLACK = shape()
WHITE_TEXT = text(color="white")
SQUARE = {"left": 9, "width": 50, "top": 19, "height": 50}
"""The text lies in its top left corner."""


def halves(mode, left, right):
    picture = Image.new(mode, (400, 400), right)
    picture.paste(left, (0, 0, 200, 400))
    return picture


def blend(kind, first, second):
    stops = f'<stop stop-color="{first}"/><stop offset="1" stop-color="{second}"/>'
    return svg(f'<{kind} id="g">{stops}</{kind}><rect width="100" height="100" fill="url(#g)"/>')


@pytest.mark.parametrize(
    ("elements", "expected"),
    [
        ([text(color="#949494")], None),
        ([text(color="#959595")], "#959595 on #ffffff has a contrast of 2.9, where 3 is needed"),
        ([BLACK, WHITE_TEXT], None),
        ([BLACK, text()], FAINT),
        ([shape(**SQUARE), WHITE_TEXT], None),
        ([shape("ellipse", **SQUARE), WHITE_TEXT], FAINT),
        ([shape("ellipse", **SQUARE), text()], None),
        ([{"type": "group", "clip": "ellipse", "area": area(**SQUARE), "draw": [BLACK]}, WHITE_TEXT], FAINT),
        ([{**BLACK, "opacity": 0.5}, WHITE_TEXT], None),
        ([{**BLACK, "opacity": 0.3}, WHITE_TEXT], FAINT),
        ([text(opacity=0.3)], FAINT),
        ([{"type": "group", "opacity": 0.5, "draw": [BLACK, WHITE_TEXT]}], None),
        ([text(), {**shape(fill="white"), "opacity": 0.7}], FAINT),
        ([text(), {**shape(fill="white"), "opacity": 0.2}], None),
        ([shape(left=5, width=50, top=22, height=0.2), text()], None),
        ([text("HIH and then some more"), shape(left=30, width=20, top=40, height=9)], None),
        ([shape(left=25, width=30, top=15, height=20), text("HIH and then some more")], FAINT),
    ],
)
def test_contrast_is_with_what_really_lies_under(tmp_path, elements, expected):
    assert_finds(findings(tmp_path, *elements), expected)


@pytest.mark.parametrize(
    ("name", "art"),
    [
        ("art.png", encoded(halves("RGB", "black", "white"))),
        ("art.png", encoded(halves("RGBA", (0, 0, 0, 255), (0, 0, 0, 0)))),
        ("art.jpg", encoded(halves("L", 0, 255), "JPEG")),
        ("art.jpg", encoded(halves("CMYK", (0, 0, 0, 255), (0, 0, 0, 0)), "JPEG")),
        ("art.svg", svg('<path d="M0 0H50L0 100z"/>')),
        ("art.svg", blend("linearGradient", "black", "white")),
    ],
    ids=["png", "clear png", "grey jpeg", "cmyk jpeg", "svg", "gradient"],
)
@pytest.mark.parametrize(("align", "expected"), [("left", None), ("right", FAINT)])
def test_pictures_are_read_where_the_text_lies(tmp_path, name, art, align, expected):
    words = text(at=area(left=10, width=48, top=20, height=6), color="white", align=align)
    assert_finds(findings(tmp_path, image(name, **SQUARE), words, files={name: art}), expected)


@pytest.mark.parametrize(("top", "expected"), [(41, None), (20, FAINT)])
def test_a_radial_gradient_is_read_where_the_text_lies(tmp_path, top, expected):
    words = text(at=area(left=10, width=48, top=top, height=6), color="white", align="center")
    files = {"art.svg": blend("radialGradient", "black", "white")}
    assert_finds(findings(tmp_path, image("art.svg", **SQUARE), words, files=files), expected)


def test_the_words_that_stand_for_icons_are_passed_over(tmp_path):
    files, icons = {"dot.svg": svg('<rect width="100" height="100"/>')}, {"dot": "dot.svg"}
    elements = (
        text("Pay :dot: now", markup=True),
        text(":dot:", area(left=9, width=9, top=40, height=9), markup=True, color="white"),
    )
    assert findings(tmp_path, *elements, files=files, icons=icons) == []


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (text("ELF", area(left=10, width=40, top=22.2, height=10)), 'the text "ELF" overlaps "HIH"'),
        (text("ELF", area(left=10, width=40, top=22.6, height=10)), None),
        (text("ELF", align="right"), None),
        (text("ELF", area(left=11, width=5, top=18, height=8), rotate=90), "overlaps"),
        (text(at=area(left=10.3, width=40, top=20.3, height=10), color="gold"), None),
    ],
    ids=["into it", "just below", "same area", "turned", "shadow"],
)
def test_texts_overlap_only_where_their_ink_does(tmp_path, second, expected):
    assert_finds(findings(tmp_path, text(), second), expected)


@pytest.mark.parametrize(
    ("cover", "expected"),
    [
        (shape(fill="gold", **SQUARE), "is hidden"),
        (shape(fill="gold", left=13, width=9, top=15, height=20), "is hidden"),
        (shape("ellipse", "gold", **SQUARE), None),
        ({**shape(fill="gold", **SQUARE), "opacity": 0.2}, None),
        ({**shape(fill="none", **SQUARE), "stroke": "black"}, None),
        (shape(left=5, width=50, top=22, height=0.2), None),
    ],
    ids=["all", "one letter", "beside it", "a tint", "a frame", "struck through"],
)
def test_text_may_not_be_painted_over(tmp_path, cover, expected):
    assert_finds(findings(tmp_path, text(), cover), expected)
