"""Resolution, hairlines, tiny text and total ink."""

import pytest

from punchboard.preflight.inspector import Inspector
from punchboard.profiles.model import Thresholds
from support.preflight import area, assert_finds, findings, flat, front_of, image, shape, svg, text

INCH = {"left": 10, "width": 25.4, "top": 10, "height": 25.4}


@pytest.mark.parametrize(
    ("target", "mode", "pixels", "expected"),
    [
        ("press", "RGB", 149, "error"),
        ("press", "RGB", 150, "warning"),
        ("press", "RGB", 224, "warning"),
        ("press", "RGB", 225, None),
        ("press", "1", 549, "error"),
        ("press", "1", 550, "warning"),
        ("press", "1", 799, "warning"),
        ("press", "1", 800, None),
        ("home", "RGB", 99, "warning"),
        ("home", "1", 100, None),
        ("png", "RGB", 10, None),
    ],
)
def test_resolution_is_as_placed(tmp_path, target, mode, pixels, expected):
    files = {"art.png": flat(pixels, "black", mode)}
    found = findings(tmp_path, image("art.png", **INCH), target=target, files=files)
    assert_finds(found, expected and f"{expected}: on", "front.yaml:", f'art.png" has {pixels} ppi')


def test_coarse_pictures_of_one_element_are_listed_together(tmp_path):
    files = {"a.png": flat(20), "b.png": flat(100), "c.png": flat(30)}
    cards = [{"art": name} for name in files]
    found = findings(tmp_path, image("{{ item.art }}", **INCH), files=files, cards=cards)
    assert_finds(found, "and 1 other piece,", "100 x 100 pixels", "the same goes for c.png")


@pytest.mark.parametrize(
    ("target", "width", "expected"),
    [("press", 0.25, None), ("press", 0.24, "0.24 pt wide"), ("home", 0.1, None), ("home", 0.09, "0.09 pt")],
)
def test_hairlines(tmp_path, target, width, expected):
    line = {"type": "line", "area": area(**INCH), "stroke_width": f"{width}pt"}
    assert_finds(findings(tmp_path, line, target=target), expected)


@pytest.mark.parametrize(("height", "expected"), [(0.04, None), (0.03, "may vanish")])
def test_a_thin_rectangle_is_a_line(tmp_path, height, expected):
    assert_finds(findings(tmp_path, shape(top=20, height=height)), expected)


@pytest.mark.parametrize(
    ("side", "fill", "expected"), [(9, "none", None), (8.5, "none", "art.svg:2:"), (8.5, "red", None)]
)
def test_hairlines_in_an_svg_are_at_their_placed_scale(tmp_path, side, fill, expected):
    files = {"art.svg": svg(f'<circle cx="50" cy="50" r="40" stroke="red" fill="{fill}"/>')}
    element = image("art.svg", left=10, width=side, top=10, height=side)
    assert_finds(findings(tmp_path, element, target="press", files=files), expected, "placed at front.yaml:")


@pytest.mark.parametrize(
    ("target", "color", "size", "expected"),
    [
        ("press", "white", 8, None),
        ("press", "white", 7.9, "7.9 pt in white"),
        ("press", "two", 8, None),
        ("press", "two", 7.9, "7.9 pt in 2 inks"),
        ("press", "one", 5, None),
        ("press", "black", 5, None),
        ("home", "two", 5, None),
    ],
)
def test_tiny_text_is_in_one_ink(tmp_path, target, color, size, expected):
    palette = {
        "one": {"color": "#e6007e", "cmyk": [0, 100, 0, 0]},
        "two": {"color": "#e30613", "cmyk": [0, 100, 100, 0]},
    }
    element = text(color=color, size=f"{size}pt", fill="black" if color == "white" else "white")
    assert_finds(findings(tmp_path, element, target=target, palette=palette), expected)


@pytest.mark.parametrize(
    ("target", "cyan", "expected"), [("press", 80, None), ("press", 81, "301% ink"), ("home", 100, None)]
)
@pytest.mark.parametrize(
    "element",
    [shape(fill="night"), text(color="night", size="20pt"), image("art.svg", **INCH)],
    ids=["shape", "text", "svg"],
)
def test_total_ink_of_a_colour(tmp_path, element, target, cyan, expected):
    palette = {"night": {"color": "#101018", "cmyk": [cyan, 60, 60, 100]}}
    files = {"art.svg": svg('<rect width="50" height="50" fill="#101018"/>')}
    assert_finds(findings(tmp_path, element, target=target, palette=palette, files=files), expected, "error")


@pytest.mark.parametrize(
    ("level", "limit", "rules"), [(170, 3, []), (175, 3, ["picture ink"]), (255, None, [])]
)
def test_total_ink_of_a_picture(tmp_path, level, limit, rules):
    # Separation limits a picture's ink before preflight sees it, so this takes a frame from before that.
    files = {"art.tif": flat(30, (level, level, level, 255), "CMYK", "TIFF")}
    frame = front_of(tmp_path, image("art.tif", **INCH), files=files)
    assert [
        fault.rule for fault in Inspector(Thresholds(), limit).faults(frame, None, (), back=False)
    ] == rules
