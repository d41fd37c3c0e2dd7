import io

import pikepdf
import pypdfium2
import pytest
from PIL import ImageOps, ImageStat

from punchboard.text.builtin import builtin_path, read_builtin
from punchboard.text.fonts import Family


def read(pdf):
    return pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()


def ink(pdf):
    return ImageOps.invert(pypdfium2.PdfDocument(pdf)[0].render(scale=4).to_pil().convert("L"))


@pytest.mark.parametrize(
    ("text", "style"),
    [
        ("The **office** staff *shuffle* (twice) \\ ~1", {}),
        ("Łódź őű Ёж № → ⇒ ★ 🎲", {}),
        ("WIDE TITLE", {"font": "display", "tracking": 0.3}),
        ("प्रत्येक खिलाड़ी कार्ड", {}),
        ("カードを**3枚**引きます。", {}),
        ("שלום", {"language": "he"}),
    ],
)
def test_text_reads_back(typeset, as_pdf, text, style):
    found = read(as_pdf(typeset(text, 220, **style)))
    assert found == text.replace("*", "")


def test_arabic_reads_back_in_order(typeset, as_pdf):
    text = "يسحب اللاعب بطاقة ثم يرمي النرد ولا يتكلم"
    # The dots of the letters are glyphs of their own, which PDFium reads as zero-width spaces.
    assert read(as_pdf(typeset(text, 90, "ar"))).replace("\u200b", "").split() == text.split()


@pytest.mark.parametrize("font", ["text", "CJK"])
def test_an_icon_copies_as_text_and_leaves_spaces_alone(typeset, as_pdf, font):
    families = {"text": Family(read_builtin(builtin_path(font, False, False)))}
    assert (
        read(as_pdf(typeset(":gold: is paid as 2 :ship: now", families=families)))
        == "gold is paid as 2 ship now"
    )


def test_imitated_bold_and_italic_show_and_read_once(typeset, as_pdf):
    families = {"text": Family(read_builtin(builtin_path("text", False, False)))}
    regular, bold, italic = (
        as_pdf(typeset(text, families=families, size=20)) for text in ("Hill", "**Hill**", "*Hill*")
    )
    assert ImageStat.Stat(ink(bold)).sum[0] > 1.25 * ImageStat.Stat(ink(regular)).sum[0]
    assert ink(italic).getbbox()[2] > ink(regular).getbbox()[2] + 3
    assert read(bold) == read(italic) == "Hill"


@pytest.mark.parametrize("text", ["Typography AVAWAY", "السَّلَامُ عَلَيْكُمْ", "ผู้เล่นญี่ปุ่น", "カード札"])
def test_the_ink_lies_where_the_line_says(typeset, as_pdf, text):
    paragraph = typeset(text, size=20)
    (line,) = paragraph.lines
    left, top, right, bottom = (edge / 4 - 20 for edge in ink(as_pdf(paragraph)).getbbox())
    assert (top, bottom) == pytest.approx(
        (line.baseline - line.ascent, line.baseline + line.descent), abs=0.5
    )
    assert (left, right) == pytest.approx((line.x, line.x + line.width), abs=2.5)


def test_each_font_is_embedded_once_as_a_small_subset_with_the_same_bytes(typeset, as_pdf):
    def build(language):
        return as_pdf(*(typeset(t, language=language, font="display") for t in ("One 札", "*Two* 山")))

    data = build("sv")
    assert data == build("da") and len(data) < 12_000
    with pikepdf.open(io.BytesIO(data)) as pdf:
        assert pdf.check_pdf_syntax() == []
        descriptors = [f.DescendantFonts[0].FontDescriptor for f in pdf.pages[0].Resources.Font.values()]
        assert [("/FontFile2" in d, "/FontFile3" in d) for d in descriptors] == [(True, False), (False, True)]
