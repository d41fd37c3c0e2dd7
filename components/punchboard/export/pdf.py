"""Writes pages of drawing operations as a PDF."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from punchboard.drawing.frames import Op
from punchboard.export.dates import source_date
from punchboard.export.document import Document
from punchboard.export.objects import numbers, string
from punchboard.export.painter import Painter
from punchboard.geometry import Size

Flip = Literal["long", "short", "none"]

_FLIPS = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", "none": "/Simplex"}


@dataclass(frozen=True, slots=True)
class PdfPage:
    size: Size
    ops: tuple[Op, ...] = ()
    bookmark: str = ""


class Binder:
    """Writes files that have pages in common. Those are painted once."""

    def __init__(self, common: Sequence[PdfPage] = ()) -> None:
        self._common = dict.fromkeys((page.size, page.ops) for page in common)
        self._start()

    def _start(self) -> None:
        self._document = Document((1, 7))
        self._painter = Painter(self._document)
        self._painted: dict[tuple[Size, tuple[Op, ...]], str] = {}

    def write(self, pages: Sequence[PdfPage], title: str, language: str, flip: Flip) -> bytes:
        """The file's bytes. It asks the viewer to print at true size, with `flip` as the duplex setting."""
        wanted = dict.fromkeys((page.size, page.ops) for page in pages)
        if self._common.keys() <= wanted.keys():
            # The common pages always come first, so the bytes do not depend on what was written before.
            wanted = self._common | wanted
        if list(self._painted) != list(wanted)[: len(self._painted)]:
            self._start()
        for size, ops in wanted:
            if (size, ops) not in self._painted:
                self._painted[size, ops] = (
                    f"/MediaBox [0 0 {numbers(*size)}] {self._painter.page(ops, size.height)}"
                )
        document = self._document.copy()
        self._painter.finish(document)
        tree = document.reserve()
        kids = [
            document.add(f"<< /Type /Page /Parent {tree} {self._painted[p.size, p.ops]} >>") for p in pages
        ]
        document.fill(tree, f"<< /Type /Pages /Count {len(kids)} /Kids [{' '.join(kids)}] >>")
        bookmarks = [(page.bookmark, kid) for page, kid in zip(pages, kids, strict=True) if page.bookmark]
        catalog = (
            f"<< /Type /Catalog /Pages {tree} /Lang {string(language)} {outline(document, bookmarks)} "
            f"/ViewerPreferences << /PrintScaling /None /Duplex {_FLIPS[flip]} /DisplayDocTitle true >> >>"
        )
        return document.finish(catalog, f"<< /Title {string(title)} /Producer (Punchboard) {_dates()} >>")


def write_pdf(pages: Iterable[PdfPage], title: str = "", language: str = "en", flip: Flip = "none") -> bytes:
    return Binder().write(list(pages), title, language, flip)


def outline(document: Document, bookmarks: list[tuple[str, str]]) -> str:
    if not bookmarks:
        return ""
    root = document.reserve()
    entries = [document.reserve() for _ in bookmarks]
    for index, (title, page) in enumerate(bookmarks):
        before = f"/Prev {entries[index - 1]}" if index else ""
        after = f"/Next {entries[index + 1]}" if index + 1 < len(entries) else ""
        body = f"<< /Title {string(title)} /Parent {root} /Dest [{page} /Fit] {before} {after} >>"
        document.fill(entries[index], body)
    document.fill(
        root, f"<< /Type /Outlines /First {entries[0]} /Last {entries[-1]} /Count {len(entries)} >>"
    )
    return f"/Outlines {root} /PageMode /UseOutlines"


def _dates() -> str:
    date = source_date()
    if date is None:
        return ""
    stamp = time.strftime("(D:%Y%m%d%H%M%SZ)", date)
    return f"/CreationDate {stamp} /ModDate {stamp}"
