"""Reads a finished PDF with PDFium. Positions are in millimetres from the page's top left."""

import math
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops

MM = 72 / 25.4


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def center(self):
        return ((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    @property
    def size(self):
        return (self.right - self.left, self.bottom - self.top)


class Found(NamedTuple):
    box: Box
    size: float
    """The type size, in points."""
    direction: tuple[int, int]
    """The way in which the text runs."""


class Page:
    def __init__(self, page):
        self._page = page
        self._text = page.get_textpage()
        self.width, self.height = (side / MM for side in page.get_size())

    @property
    def text(self):
        """All the text, with single spaces, and words whole again where a line's end broke them."""
        return " ".join(self._text.get_text_range().replace("\ufffe", "").split())

    @property
    def upright_text(self):
        """The text of a page that is printed sideways. PDFium keeps lines in order only if they lie level."""
        matrix = pypdfium2.raw.FS_MATRIX()
        pypdfium2.raw.FPDFText_GetMatrix(self._text, 0, matrix)
        self._page.set_rotation(90 if matrix.b > 0 else 270)
        turned = Page(self._page).text
        self._page.set_rotation(0)
        return turned

    def find(self, words):
        """Each place where `words` stand."""
        search, found = self._text.search(words, match_case=True), []
        while hit := search.get_next():
            boxes = [self._text.get_charbox(hit[0] + offset) for offset in range(hit[1])]
            lefts, bottoms, rights, tops = zip(*boxes, strict=True)
            box = Box(
                min(lefts) / MM,
                self.height - max(tops) / MM,
                max(rights) / MM,
                self.height - min(bottoms) / MM,
            )
            matrix = pypdfium2.raw.FS_MATRIX()
            pypdfium2.raw.FPDFText_GetMatrix(self._text, hit[0], matrix)
            scale = math.hypot(matrix.a, matrix.b)
            size = pypdfium2.raw.FPDFText_GetFontSize(self._text, hit[0]) * scale
            found.append(Found(box, size, (round(matrix.a / scale), round(-matrix.b / scale))))
        return found

    def one(self, words):
        (found,) = self.find(words)
        return found

    def render(self, per_mm=4):
        return Picture(self._page.render(scale=per_mm / MM).to_pil().convert("RGB"), per_mm)


class Picture(NamedTuple):
    image: Image.Image
    per_mm: float

    def at(self, x, y):
        return self.image.getpixel((int(x * self.per_mm), int(y * self.per_mm)))

    def mask(self, color, tolerance=8):
        difference = ImageChops.difference(self.image, Image.new("RGB", self.image.size, color))
        red, green, blue = difference.split()
        return ImageChops.lighter(red, ImageChops.lighter(green, blue)).point(
            lambda v: 255 * (v <= tolerance)
        )

    def box(self, color, tolerance=8):
        """The box around every pixel of this colour, or None."""
        found = self.mask(color, tolerance).getbbox()
        return found and Box(*(side / self.per_mm for side in found))


def pages(path):
    return [Page(page) for page in pypdfium2.PdfDocument(path.read_bytes())]


def text(path):
    return " ".join(page.text for page in pages(path))
