import struct
import sys

import pytest

from punchboard.problems import GameError, Place
from punchboard.text.builtin import builtin_path, read_builtin
from punchboard.text.fonts import Family, FontFile
from punchboard.text.typesetter import MissingLetters, Typesetter


def fonts(paragraph):
    return [run.words[0].font for line in paragraph.lines for run in line.runs]


def file(name, bold=False, italic=False):
    return read_builtin(builtin_path(name, bold, italic))


@pytest.mark.parametrize("role", ["display", "text", "mono"])
def test_every_role_prints_symbols_and_other_alphabets(typeset, seen, role):
    assert seen(typeset("Łódź őű Ёж Ωμ № → ⇒ ★ ⚀ 🎲 e\u0301", font=role)) == ["Łódź őű Ёж Ωμ № → ⇒ ★ ⚀ 🎲 é"]


@pytest.mark.parametrize("emoji", ["👩\u200d🚀", "❤\ufe0f", "1\ufe0f\u20e3", "👍🏽"])
def test_an_emoji_sequence_is_one_picture(typeset, emoji):
    paragraph = typeset(emoji)
    assert [font.name for font in fonts(paragraph)] == ["NotoEmoji[wght].ttf"]
    assert paragraph.width == typeset("🎲").width


def test_missing_letters_are_all_named(typeset):
    with pytest.raises(MissingLetters) as caught:
        typeset("a 𓀀 b\n**𒀀** 𓀀")
    assert caught.value.letters == "𓀀𒀀"
    assert "U+13000" in caught.value.message and "U+12000" in caught.value.message
    assert "cjk" not in caught.value.hint


def test_without_the_extra_the_hint_names_it(typeset, monkeypatch):
    monkeypatch.setitem(sys.modules, "noto_cjk_sans_jp_regular", None)
    with pytest.raises(MissingLetters) as caught:
        typeset("札", language="zh")
    assert 'pip install ".[cjk]"' in caught.value.hint


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a TrueType"),
        (b"<html>", "not a TrueType"),
        (b"wOF2....", "WOFF"),
        (20, "cut off"),
        (-999, "cut off"),
    ],
)
def test_a_bad_font_is_an_error_at_its_place(data, cause):
    with pytest.raises(GameError, match=f"game.yaml:3:5: error: .*own.ttf.*{cause}"):
        FontFile(
            "own.ttf", file("text").data[:data] if isinstance(data, int) else data, Place("game.yaml", 3, 5)
        )


def test_a_game_adds_and_replaces_roles(typeset):
    families = {"text": Family(file("mono")), "flavour": Family(file("display"))}
    assert Typesetter(families, "en", False, {}).roles == ("display", "text", "mono", "flavour")
    assert fonts(typeset("a", families=families))[0].name == "IBMPlexMono-Regular.ttf"
    assert fonts(typeset("a", families=families, font="flavour"))[0].axes == (("wght", 400),)


def test_bold_and_italic_use_a_real_face_or_axis_where_there_is_one(typeset):
    assert [font.name for font in fonts(typeset("**a***b*"))] == [
        "FiraSansCondensed-Bold.ttf",
        "FiraSansCondensed-Italic.ttf",
    ]
    assert (
        fonts(typeset("**لعب**"))[0].axes == fonts(typeset("لعب", font="display"))[0].axes == (("wght", 700),)
    )
    variable = {"text": Family(file("display"))}
    assert fonts(typeset("**a**", families=variable))[0].axes == (("wght", 700),)
    (font,) = fonts(typeset("***a***", families={"text": Family(file("mono"), file("mono", bold=True))}))
    assert font.name == "IBMPlexMono-Bold.ttf" and font.slant > 0


@pytest.mark.parametrize("families", [{}, {"text": Family(file("Arabic"))}])
def test_arabic_is_never_given_an_imitated_slant(typeset, families):
    (font,) = fonts(typeset("***لعب***", families=families))
    assert (font.slant, font.axes) == (0, (("wght", 700),))


@pytest.mark.parametrize(
    ("language", "case", "text", "expected"),
    [
        ("tr", "upper", "iyi ılık", "İYİ ILIK"),
        ("tr-TR", "lower", "İYİ ILIK", "iyi ılık"),
        ("de", "upper", "Straße in", "STRASSE IN"),
        ("el", "upper", "κάρτα", "ΚΑΡΤΑ"),
    ],
)
def test_case_follows_the_language(typeset, seen, language, case, text, expected):
    assert seen(typeset(text, language=language, case=case)) == [expected]


def test_tracking_goes_between_letters_but_spares_joined_scripts(typeset):
    assert typeset("HHH", tracking=0.1).width == pytest.approx(typeset("HHH").width + 2)
    for text in ("لعب ورق", "खिलाड़ी"):
        assert typeset(text, tracking=0.1).width == typeset(text).width


@pytest.mark.parametrize("role", ["display", "text", "mono"])
def test_capitals_and_icons_are_centred_in_their_band(typeset, role):
    paragraph = typeset("H\nH\nH:ship:H", font=role, leading=2)
    line = paragraph.lines[1]
    assert line.baseline - line.ascent / 2 == pytest.approx(30) and line.descent == 0
    (icon,) = paragraph.icons
    assert (icon.name, icon.line) == ("ship", 2)
    assert icon.rect.center == pytest.approx((paragraph.width / 2, 50))
    assert icon.rect.width == pytest.approx(2 * icon.rect.height)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("אב 12 Big Ship גד", "דג Big Ship 12 בא"),
        ("Ship אב", "בא Ship"),
        ("אב \u2066+2\u2069 :gold:.", ".gold +2 בא"),
        ("+2", "+2"),
        ("Draw two cards.", "Draw two cards."),
    ],
)
def test_right_to_left_order(typeset, seen, text, expected):
    paragraph = typeset(text, 200, "he")
    assert seen(paragraph) == [expected]
    assert paragraph.lines[0].x + paragraph.width == pytest.approx(200)


def test_arabic_joins_across_a_change_of_weight(typeset):
    def glyphs(text):
        runs = typeset(text, language="ar").lines[0].runs
        return [glyph.id for run in runs for word in run.words for c in word.clusters for glyph in c.glyphs]

    assert glyphs("ب**عل**م") == glyphs("بعلم")


@pytest.mark.parametrize("table", ["glyf", "hmtx", "cmap"])
def test_a_hollow_font_is_an_error_and_not_blank_text(typeset, table):
    data = file("text").data
    start, length = struct.unpack_from(">II", data, data.index(table.encode()) + 8)
    hollow = FontFile("own.ttf", data[:start] + bytes(length) + data[start + length :], Place("game.yaml", 3))
    with pytest.raises(GameError, match=r"game\.yaml:3: .*damaged"):
        typeset("a", families={"text": Family(hollow)})


def test_an_arabic_title_is_centred_with_its_tails(typeset):
    title = typeset("الزومبي", font="display")
    (line,) = title.lines
    above, below = line.baseline - line.ascent, title.height - line.baseline - line.descent
    assert abs(above - below) < 0.25 * title.size
