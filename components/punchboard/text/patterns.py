"""Applies a file of Liang's hyphenation patterns.

Pyphen supplies the files, but parses every pattern on loading, which for German outlasts a whole build.
Here a pattern is parsed only when a word holds its letters.
"""

import re
from pathlib import Path

_NOT_PATTERNS = re.compile(r"^(?:#|[A-Z]{4}).*|%.*", re.MULTILINE)
_HEX = re.compile(r"\^\^([0-9a-f]{2})")
_RESPELLING = re.compile(r"^(.*?)/.*=.*", re.MULTILINE)
_DIGITS = re.compile("[0-9]")
_WEIGHTS = re.compile(r"([0-9]?)(?:[^0-9]|$)")
_NO_BREAK = str.maketrans("13579", "24688")


class Patterns:
    def __init__(self, path: Path) -> None:
        head, _, body = path.read_bytes().partition(b"\n")
        text = body.decode(head.decode().strip().removeprefix("microsoft-"))
        text = _HEX.sub(lambda code: chr(int(code[1], 16)), _NOT_PATTERNS.sub("", text))
        if "/" in text:
            # A break that changes the spelling around the hyphen is not taken.
            text = _RESPELLING.sub(lambda pattern: pattern[1].translate(_NO_BREAK), text)
        written = [pattern for pattern in text.split() if not pattern.isalpha()]
        letters = _DIGITS.sub("", "\n".join(written)).split("\n")
        self._patterns = dict(zip(letters, written, strict=True))
        self._longest = max(map(len, letters))

    def breaks(self, word: str) -> list[int]:
        """How many letters stand before each place where the word may break."""
        dotted = f".{word.lower()}."
        weights = [0] * (len(dotted) + 2)
        for start in range(len(dotted) - 1):
            for end in range(start + 1, min(start + self._longest, len(dotted)) + 1):
                if pattern := self._patterns.get(dotted[start:end]):
                    for at, weight in enumerate(_WEIGHTS.findall(pattern), start):
                        weights[at] = max(weights[at], int(weight or 0))
        return [at - 1 for at, weight in enumerate(weights) if weight % 2]
