"""The kit's first sheet."""

from dataclasses import dataclass
from typing import NamedTuple

from punchboard.builder.edition import Edition
from punchboard.builder.scribe import Scribe
from punchboard.builder.settings import Settings
from punchboard.builder.sheets import Imposed
from punchboard.export.pdf import PdfPage
from punchboard.problems import Problems


class Pages(NamedTuple):
    first: int
    last: int
    sheets: int


@dataclass(frozen=True, slots=True)
class Contents:
    parts: tuple[tuple[Imposed, Pages], ...]
    paper: Pages
    card: Pages | None
    two_sided: bool


def cover_pages(
    edition: Edition, contents: Contents, settings: Settings, problems: Problems
) -> list[PdfPage]:
    scribe = Scribe(edition.studio.composer.letterer.typesetter, problems)
    return [PdfPage(settings.paper, (scribe.block(edition.game.title, 400, 30).at(50, 50),))]
