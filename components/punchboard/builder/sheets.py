"""Imposes a lot on home paper, and draws its sheets as pages."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from punchboard.builder.edition import Edition, Lot
from punchboard.builder.furniture import Furniture
from punchboard.drawing import paths
from punchboard.drawing.frames import Frame, Group, Op, Text, walk
from punchboard.export.pdf import PdfPage
from punchboard.geometry import MM, Matrix, Rect
from punchboard.impose.grid import impose_pieces
from punchboard.impose.leaflet import impose_whole_sheet
from punchboard.impose.plan import Blank, DoesNotFit, Page, Placement, Setup, Sheet
from punchboard.impose.tiles import impose_board
from punchboard.kinds.piece import Piece
from punchboard.problems import error

_GUIDE_GAP = 0.25 * MM
"""A cutting guide lies this far outside the outline, so that the scissors take it off."""


@dataclass(frozen=True, slots=True)
class Printed:
    """One sheet of paper, drawn."""

    front: PdfPage
    back: PdfPage | None


def print_lot(edition: Edition, lot: Lot, setup: Setup, furniture: Furniture) -> list[Printed]:
    pieces = [piece for piece in lot.pieces for _ in range(piece.copies)]
    try:
        sheets = _impose(lot, pieces, setup)
    except DoesNotFit as cause:
        size = lot.component.settings.get("size")
        place = size.place if size else lot.component.place
        raise error(place, f'"{lot.component.name}": {cause.message}', cause.hint) from None
    drawer = _Drawer(edition, lot, pieces, sheets, setup, furniture)
    return [drawer.sheet(number, sheet) for number, sheet in enumerate(sheets, 1)]


def _impose(lot: Lot, pieces: list[Piece], setup: Setup) -> tuple[Sheet, ...]:
    first = pieces[0]
    if lot.kind.imposition == "tiles":
        return impose_board(
            first.front.size, _text_boxes(first.front), setup, _text_boxes(first.back) if first.back else None
        )
    if lot.kind.imposition == "sheet":
        return impose_whole_sheet([start[0] for start, _ in first.folds], setup)
    blanks = [Blank(p.front.size, p.back is not None, () if p.cut else p.folds) for p in lot.pieces]
    return impose_pieces([b for b, p in zip(blanks, lot.pieces, strict=True) for _ in range(p.copies)], setup)


def _text_boxes(frame: Frame) -> list[Rect]:
    return [
        matrix.bounds(box)
        for op, matrix in walk(frame.ops)
        if isinstance(op, Text)
        for box in op.line_boxes()
    ]


class _Drawer:
    def __init__(
        self,
        edition: Edition,
        lot: Lot,
        pieces: list[Piece],
        sheets: tuple[Sheet, ...],
        setup: Setup,
        furniture: Furniture,
    ) -> None:
        self._game, self._lot, self._pieces, self._setup, self._furniture = (
            edition.game,
            lot,
            pieces,
            setup,
            furniture,
        )
        self._total = len(sheets)
        self._two_sided = any(sheet.back for sheet in sheets)
        pages = [page for sheet in sheets for page in (sheet.front, sheet.back) if page]
        uses = Counter(self._frame(placement) for page in pages for placement in page.placements)
        self._faces = {frame: Group(frame.ops, shared=count > 1) for frame, count in uses.items()}

    def sheet(self, number: int, sheet: Sheet) -> Printed:
        front = self._page(sheet.front, self._footers(number, sheet.tile, "front"))
        return Printed(
            front, self._page(sheet.back, self._footers(number, sheet.tile, "back")) if sheet.back else None
        )

    def _frame(self, placement: Placement) -> Frame:
        piece = self._pieces[placement.piece]
        return piece.back if placement.side == "back" and piece.back else piece.front

    def _page(self, page: Page, footers: Iterator[str]) -> PdfPage:
        ops: list[Op] = [
            Group((self._faces[self._frame(placed)],), placed.matrix, paths.rectangle(placed.clip))
            for placed in page.placements
        ]
        for placed in page.placements:
            piece = self._pieces[placed.piece]
            if piece.cut and placed.side == "front":
                trim = piece.front.trim
                cut = paths.transformed(piece.cut, Matrix.mapping(trim, trim.grown(_GUIDE_GAP)))
                folds = tuple(segment for fold in piece.folds for segment in paths.polyline(*fold))
                ops.append(Group(self._furniture.outline(cut, folds), placed.matrix))
        if page.marks:
            ops.append(self._furniture.marks(page.marks))
        ops += map(self._furniture.label, page.labels)
        if page.ruler:
            ops.append(self._furniture.ruler(page.ruler))
        if page.footer:
            ops.append(self._furniture.line(page.footer, footers))
        return PdfPage(self._setup.paper, tuple(ops))

    def _footers(self, number: int, tile: str, side: str) -> Iterator[str]:
        """The footer, then ever shorter ones for where room is scarce."""
        game, say = self._game, self._game.phrases
        which = say(f"sheet-{side}" if self._two_sided else "sheet", number=number, total=self._total)
        what = [self._lot.component.title, *([say("tile", name=tile)] if tile else []), which]
        how = say(f"print-{self._setup.duplex}" if self._two_sided else "print-one-sided")
        for parts in (
            [f"{game.title} {game.version}", *what, how],
            [*what, how],
            [which, how],
            what,
            [which],
        ):
            yield " · ".join(parts)
