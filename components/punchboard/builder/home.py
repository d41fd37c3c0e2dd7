"""The `home` target: sheets for a desktop printer."""

from functools import partial

from punchboard.builder.edition import Edition, Lot
from punchboard.builder.furniture import Furniture
from punchboard.builder.outputs import Delivery, Output
from punchboard.builder.settings import Settings
from punchboard.builder.sheets import Printed, print_lot
from punchboard.export.pdf import Flip, PdfPage, write_pdf
from punchboard.impose.plan import Setup
from punchboard.problems import Problems

_FLIPS: dict[str, Flip] = {"long": "long", "short": "short", "none": "none"}
_SIDES = {
    "long": "two-sided files with flip on the long edge",
    "short": "two-sided files with flip on the short edge",
    "none": "one-sided",
}


def deliver(edition: Edition, settings: Settings, problems: Problems) -> Delivery:
    flip = _FLIPS[settings.duplex]
    setup = Setup(settings.paper, settings.margin, settings.profile.bleed, flip)
    furniture = Furniture(edition.studio, inches=settings.paper_name in ("letter", "legal"))
    outputs = []
    for lot in edition.lots:
        with problems.gather():
            outputs.append(_file(edition, lot, print_lot(edition, lot, setup, furniture), flip))
    paper = settings.paper_name.capitalize()
    advice = f"Print on {paper} at 100% (actual size, not fit to page), {_SIDES[settings.duplex]}."
    return Delivery(tuple(outputs), (advice,))


def _file(edition: Edition, lot: Lot, sheets: list[Printed], flip: Flip) -> Output:
    two_sided = any(sheet.back for sheet in sheets)
    pages = [sheet.front for sheet in sheets]
    if two_sided:
        pages = [page for sheet in sheets for page in (sheet.front, sheet.back or PdfPage(sheet.front.size))]
    note = "two-sided" if two_sided else "one-sided"
    if not two_sided and any(piece.back for piece in lot.pieces):
        note += ", to glue back to back" if lot.kind.imposition == "sheet" else ", without the backs"
    title = f"{edition.game.title}: {lot.component.title}"
    render = partial(write_pdf, pages, title, edition.game.language, flip if two_sided else "none")
    return Output(f"{lot.stem}.pdf", lot.key, render, len(sheets), len(pages), f"{note}, on {lot.stock}")
