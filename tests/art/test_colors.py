import pytest

from punchboard.art.colors import parse_color
from punchboard.drawing.paint import Color


@pytest.mark.parametrize(
    ("text", "levels"),
    [
        ("#b33", (187, 51, 51, 255)),
        ("#B338", (187, 51, 51, 136)),
        (" #102030 ", (16, 32, 48, 255)),
        ("#10203040", (16, 32, 48, 64)),
        ("rgb(16, 32, 300)", (16, 32, 255, 255)),
        ("rgb(50% 0% 100% / 20%)", (128, 0, 255, 51)),
        ("rgba(1,2,3,.2)", (1, 2, 3, 51)),
        ("hsl(120, 100%, 25%)", (0, 128, 0, 255)),
        ("hsl(-0.5turn 100% 50%)", (0, 255, 255, 255)),
        ("RebeccaPurple", (102, 51, 153, 255)),
        ("transparent", (0, 0, 0, 0)),
    ],
)
def test_channels_are_exact(text, levels):
    assert parse_color(text) == Color(*(level / 255 for level in levels))


@pytest.mark.parametrize("text", ["", "b33", "#b3333", "#ggg", "redd", "rgb(1,2)", "rgb(nan,0,0)", "none"])
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError, match="is not a"):
        parse_color(text)
