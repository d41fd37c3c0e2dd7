"""Images of pages, made from our own PDF, so that what is seen is what prints."""

from collections.abc import Iterable, Iterator

import pypdfium2
from PIL import Image

from punchboard.drawing.frames import Frame, Group
from punchboard.export.pdf import PdfPage, write_pdf
from punchboard.geometry import Matrix


def face_page(frame: Frame, bleed: float = 0.0) -> PdfPage:
    """A page that is just one face, with so much of its bleed."""
    return PdfPage(frame.trim.grown(bleed).size, (Group(frame.ops, Matrix.moving(bleed, bleed)),))


def rasterise(pages: Iterable[PdfPage], pixels_per_point: float) -> Iterator[Image.Image]:
    """Each page as an RGB image, whose sides are the page's rounded to whole pixels."""
    document = pypdfium2.PdfDocument(write_pdf(pages))
    try:
        for page in document:
            width, height = (max(round(side * pixels_per_point), 1) for side in page.get_size())
            yield _image(page, width, height)
    finally:
        document.close()


def page_image(pdf: bytes, index: int, pixels: tuple[int, int]) -> Image.Image:
    """One page of a PDF as an RGB image of exactly that many pixels."""
    document = pypdfium2.PdfDocument(pdf)
    try:
        return _image(document[index], *pixels)
    finally:
        document.close()


def _image(page: pypdfium2.PdfPage, width: int, height: int) -> Image.Image:
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGRx)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    image: Image.Image = bitmap.to_pil().convert("RGB")
    return image
