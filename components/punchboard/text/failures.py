"""Why a text cannot be set. The caller knows its place, and words the problem."""

from punchboard.text.scripts import script_of


class MissingLetters(Exception):
    """No font has these letters."""

    def __init__(self, letters: str) -> None:
        super().__init__(letters)
        self.letters = letters

    @property
    def message(self) -> str:
        named = [
            f'"{c}" (U+{ord(c):04X})' if c.isprintable() else f"U+{ord(c):04X}" for c in self.letters[:8]
        ]
        more = f" and {len(self.letters) - 8} more" if len(self.letters) > 8 else ""
        return f"no font has {', '.join(named)}{more}"

    @property
    def hint(self) -> str:
        own = f"give the game a font that has {'them' if len(self.letters) > 1 else 'it'}"
        if any(script_of(letter) == "CJK" for letter in self.letters):
            extra = 'run pip install ".[cjk]" in the folder that Punchboard was installed from'
            return f"for the Chinese, Japanese and Korean fonts, {extra}; or {own}"
        return f"use other characters, or {own}"

    def __str__(self) -> str:
        return self.message


class Overflow(Exception):
    """The text does not fit at its smallest size."""

    def __init__(self, needed: int, room: int, size: float, cut: int, word: str) -> None:
        super().__init__(needed, room, size, cut, word)
        self.needed = needed
        """Lines that the text takes."""
        self.room = room
        """Lines that fit."""
        self.size = size
        self.cut = cut
        """About how many characters must go."""
        self.word = word
        """A word that is wider than the line, if there is one."""
