"""`print-and-play.pdf`: the whole kit in one file, behind a sheet that says what to do with it."""

from collections.abc import Sequence
from dataclasses import replace

from punchboard.builder.edition import Edition
from punchboard.builder.home_files import home_files
from punchboard.builder.kit_cover import Contents, Pages, cover_pages
from punchboard.builder.outputs import Output
from punchboard.builder.settings import Settings
from punchboard.builder.sheets import Imposed, Printed
from punchboard.export.pdf import PdfPage
from punchboard.problems import Problems

STEM = "print-and-play"


def kit_files(
    edition: Edition, parts: Sequence[Imposed], settings: Settings, problems: Problems
) -> list[Output]:
    game = edition.game
    # Paper comes first, like the cover, so that each stock is one range of pages.
    parts = sorted(parts, key=lambda part: part.lot.stock != "paper")
    two_sided = any(part.two_sided for part in parts)
    per_sheet = 2 if two_sided and settings.duplex != "manual" else 1

    # The cover lists page numbers, and they depend on its own length.
    length = 1
    while True:
        contents = _contents(parts, length, per_sheet, two_sided)
        pages = cover_pages(edition, contents, settings, problems)
        if len(pages) <= length * per_sheet:
            break
        length = -(-len(pages) // per_sheet)
    pages += [PdfPage(settings.paper)] * (length * per_sheet - len(pages))
    cover = [
        Printed(pages[at], pages[at + 1] if per_sheet == 2 else None)
        for at in range(0, len(pages), per_sheet)
    ]

    sheets = _bookmarked(cover, game.phrases("kit-start"))
    for part in parts:
        sheets += _bookmarked(part.among_two_sided() if two_sided else part.printed, part.lot.component.title)
    note = "the whole kit, with instructions"
    if card := contents.card:
        note += f"; {f'pages {card.first}-' if card.first < card.last else 'page '}{card.last} on card"
    return home_files(STEM, "", sheets, game.title, game.language, settings, note)


def _contents(parts: Sequence[Imposed], cover: int, per_sheet: int, two_sided: bool) -> Contents:
    listed, done = [], cover
    for part in parts:
        count = len(part.plan)
        listed.append((part, Pages(done * per_sheet + 1, (done + count) * per_sheet, count)))
        done += count
    on_card = sum(len(part.plan) for part in parts if part.lot.stock != "paper")
    on_paper = done - on_card
    card = Pages(on_paper * per_sheet + 1, done * per_sheet, on_card) if on_card else None
    return Contents(tuple(listed), Pages(1, on_paper * per_sheet, on_paper), card, two_sided)


def _bookmarked(sheets: Sequence[Printed], title: str) -> list[Printed]:
    return [replace(sheets[0], front=replace(sheets[0].front, bookmark=title)), *sheets[1:]]
