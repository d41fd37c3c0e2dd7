"""Each script, set by us and by Typst from the same font files, must leave the same ink."""

import json

import pypdfium2
import pytest
import typst
from PIL import ImageChops, ImageFilter, ImageOps

from punchboard.text.builtin import builtin_path

SAMPLES = {
    "en": ("text", "The office staff shuffle AVAST and Type, then wait for the well-known final round."),
    "ar": ("Arabic", "يسحب اللاعب 12 بطاقة (من Big Ship) ولا يقول السَّلَامُ ثم يرمي النرد 3 مرات في دوره."),
    "he": ("Hebrew", "השחקן שולף 3 קלפים (Big Ship) ואומר שָׁלוֹם לפני התור הבא שלו."),
    "hi": ("Devanagari", "प्रत्येक खिलाड़ी तीन कार्ड लेता है और क्षत्रिय की स्थिति हर बार बदलती है।"),
    "th": ("Thai", "ผู้เล่นแต่ละคนจั่วการ์ดสามใบแล้วทิ้งหนึ่งใบลงในน้ำที่ป่าญี่ปุ่น"),
    "ja": ("CJK", "各プレイヤーはカードを三枚引き、ちょっと待ってからサイコロを振ります"),
}
WIDTH = 200


def ink(pdf):
    return ImageOps.invert(pypdfium2.PdfDocument(pdf)[0].render(scale=4).to_pil().convert("L"))


def stray_pixels(first, second):
    """Dark pixels of either picture that are over half a point from any ink in the other."""
    return sum(
        sum(
            ImageChops.subtract(
                a, b.filter(ImageFilter.BoxBlur(2)).point(lambda v: 255 * (v > 0))
            ).histogram()[128:]
        )
        for a, b in ((first, second), (second, first))
    )


@pytest.mark.parametrize("language", SAMPLES)
def test_the_same_ink_as_typst(typeset, as_pdf, tmp_path, language):
    script, text = SAMPLES[language]
    for name in ("text", script):
        (tmp_path / f"{name}.otf").write_bytes(builtin_path(name, False, False).read_bytes())
    fallback = "Noto Sans CJK JP" if script == "CJK" else f"Noto Sans {script}"
    ours = typeset(text, WIDTH, language, size=12, leading=2, hyphenate=False)
    source = f"""
        #set page(width: 260pt, height: 160pt, margin: (left: 20pt, right: {240 - WIDTH}pt, y: 20pt))
        #set text(font: ("Fira Sans", "{fallback}"), size: 12pt, lang: "{language}", overhang: false,
            top-edge: {ours.lines[0].baseline}pt, bottom-edge: "baseline")
        #set par(linebreaks: "simple", leading: {24 - ours.lines[0].baseline}pt)
        #{json.dumps(text, ensure_ascii=False)}
    """
    theirs = ink(typst.compile(source.encode(), font_paths=[str(tmp_path)], ignore_system_fonts=True))
    assert len(ours.lines) > 1
    assert stray_pixels(ink(as_pdf(ours)), theirs) < 10
    swapped = typeset(text[1] + text[0] + text[2:], WIDTH, language, size=12, leading=2, hyphenate=False)
    assert stray_pixels(ink(as_pdf(swapped)), theirs) > 30
