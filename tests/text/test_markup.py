import pytest

from punchboard.text.markup import markup_faults, parse_markup
from punchboard.text.spans import Span

ICONS = ["gold", "first-aid", "30"]
WORDS = {"Gold": "gold", "Gold Bar": "first-aid", "金": "gold"}


def described(text):
    return "|".join(
        "B:" * span.bold + "I:" * span.italic + (f"<{span.icon}>" if span.icon else span.text)
        for span in parse_markup(text, ICONS, WORDS)
    )


@pytest.mark.parametrize(
    "text",
    [
        *("2*3*4", "2**3**4", "2 * 3 * 4", "(1+2)*3*(4+5)", "x*y*z", "+ 2 VP", "12:30:45", "<b>", "A & B"),
        *("&amp;", "_a_", "`a`", "[a](b)", "# 1", "{{ 7*7 }}", "5* or 4*", "*****", "**open", ":silver:"),
        *("a\nb\n\nc", "  a  ", r"art\ship.png", "Golden Marigold", "end\\"),
    ],
)
def test_prints_as_typed(text):
    assert parse_markup(text, ICONS, WORDS) == (Span(text),)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ""),
        ("a **b** *c* d", "a |B:b| |I:c| d"),
        ("***a***", "B:I:a"),
        ("**a *b* c**", "B:a |B:I:b|B: c"),
        ("*a **b***", "I:a |B:I:b"),
        ("**Ship**s and *laiva*n", "B:Ship|s and |I:laiva|n"),
        ("**2*3** and **+2**", "B:2*3| and |B:+2"),
        ("**a\nb**", "B:a\nb"),
        ("これは**「太字」**です", "これは|B:「太字」|です"),
        ("و**يلعب**ها", "و|B:يلعب|ها"),
        ("2:gold::first-aid:", "2|<gold>|<first-aid>"),
        ("Cost:x:gold: :30:", "Cost:x|<gold>| |<30>"),
        ("**:gold:**", "B:<gold>"),
        (r"\*a\* \:gold: \\ \Gold", r"*a* :gold: \ Gold"),
        ("Gold, Gold Bar", "<gold>|, |<first-aid>"),
        ("3枚の金とGoldを", "3枚の|<gold>|と|<gold>|を"),
    ],
)
def test_markup(text, expected):
    assert described(text) == expected


def test_an_icon_copies_as_its_name_or_its_word():
    assert [span.text for span in parse_markup(":gold:Gold", ICONS, WORDS)] == ["gold", "Gold"]


def test_faults_name_the_likely_mistake():
    assert "**" in markup_faults("a **b", ICONS)[0]
    assert "did you mean :gold:" in markup_faults("Pay 2:glod:", ICONS)[0]
    assert markup_faults(r"**a** 2**3 12:30:45 :gold: \:glod: \*\* Note:this:", ICONS) == []
