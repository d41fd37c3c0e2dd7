import pytest

from punchboard.drawing.frames import Text
from punchboard.drawing.paint import BLACK
from punchboard.export.pdf import PdfPage, write_pdf
from punchboard.geometry import Size
from punchboard.text.markup import parse_markup
from punchboard.text.style import TextStyle
from punchboard.text.typesetter import Typesetter

ICONS = {"gold": 1.0, "ship": 2.0}


@pytest.fixture(scope="session")
def typeset():
    """Sets marked-up text. Keywords beyond the named ones are the style."""
    typesetters = {}

    def typeset(text, width=1000, language="en", families=None, **style):
        if families or language not in typesetters:
            typesetter = Typesetter(families or {}, language, language in ("ar", "he"), ICONS)
        else:
            typesetter = typesetters[language]
        if not families:
            typesetters[language] = typesetter
        return typesetter.set(parse_markup(text, ICONS, {}), TextStyle(**style), width)

    return typeset


@pytest.fixture(scope="session")
def seen():
    """Gives each line's text in the order that it is seen, from left to right."""

    def seen(paragraph):
        return [
            "".join(cluster.text for run in line.runs for word in run.words for cluster in word.clusters)
            for line in paragraph.lines
        ]

    return seen


@pytest.fixture(scope="session")
def as_pdf():
    """Puts each paragraph on a page of its own, 20 points from the top left."""

    def as_pdf(*paragraphs):
        return write_pdf([PdfPage(Size(260, 160), (Text(20, 20, p.lines, BLACK),)) for p in paragraphs])

    return as_pdf
