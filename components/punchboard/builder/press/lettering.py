"""Sets the words of the job sheet and the proof."""

from punchboard.drawing.frames import Text
from punchboard.drawing.paint import Color
from punchboard.kinds.studio import Studio
from punchboard.problems import error
from punchboard.text.spans import Span
from punchboard.text.style import TextStyle
from punchboard.text.typesetter import MissingLetters

INK = Color(0.11, 0.11, 0.11, cmyk=(0.0, 0.0, 0.0, 1.0))


class Lettering:
    def __init__(self, studio: Studio) -> None:
        self.game = studio.game
        self._typesetter = studio.composer.letterer.typesetter

    def set(
        self, words: str, x: float, y: float, width: float, style: TextStyle, color: Color = INK
    ) -> tuple[Text, float]:
        """The text, and its height. A word that is too long, such as a file name, is split."""
        words, style = " ".join(words.split()), style._replace(hyphenate=False)
        try:
            paragraph = self._typesetter.set((Span(words),), style, width)
            if paragraph.too_wide:
                paragraph = self._typesetter.set((Span("\u200b".join(words)),), style, width)
        except MissingLetters as missing:
            raise error(self.game.settings.require("title").place, missing.message, missing.hint) from None
        return Text(x, y, paragraph.lines, color), paragraph.height
