"""Decodes a text table, and says so wherever the encoding is in doubt."""

import codecs
import re
import unicodedata
from dataclasses import dataclass
from itertools import islice

from punchboard.problems import Place, Problem, error
from punchboard.source.nodes import Scalar

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_WORDS = 2000
_USUAL = "cp1252"
_OTHERS = ("cp850", "cp1250", "cp1251", "mac-roman", "shift-jis")
_NOT_CODE_PAGES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined")
_WORD_START = re.compile(rb"[A-Za-z]*\Z")
_WORD_END = re.compile(rb"[\x80-\xff][A-Za-z\x80-\xff]{0,20}")
_UNLIKELY = re.compile(
    r"[^\W\d_][†‡ˆ‰‹›˜¢£¤¥¦§¨©¬¯±¸¹³¼½¾ƒ‚„]|[†‡ˆ˜£¤¥¦¨¬¯¸¹³ƒ][^\W\d_]"
    r"|[À-ÿ]{4}|[a-z][À-ÖØ-ÞŠŒŽŸ]|[ÂÃ][^\x00-\x7f]|\ufffd"
)
"""What Western text does not hold, but other code pages turn into when they are read as Western."""
_GARBLED = re.compile("Ã[\xa1-\xbf]|â€|\ufffd")


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    doubt: Problem | None = None
    assumed: str = ""
    """The encoding, if it is a guess."""


def decode(data: bytes, name: str, encoding: Scalar | None) -> Decoded:
    """A byte order mark outranks `encoding`: the file was saved again since that key was written."""
    asked = encoding.parsed(_parse_encoding) if encoding else ""
    if marked := next((codec for mark, codec in _MARKS if data.startswith(mark)), ""):
        return _strictly(data, name, marked)
    if not asked and 0 in data[:2] and data[:400].count(0) * 4 > len(data[:400]):
        return _strictly(data, name, "utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        unicode = data.decode()
    except UnicodeDecodeError:
        return _strictly(data, name, asked) if asked else _guess(data, name)
    if encoding and not asked.startswith("utf") and not data.isascii():
        message = f"{name} is UTF-8 and is read so, not as {encoding.text}"
        return Decoded(unicode, Problem(encoding.place, message, 'remove "encoding"', "warning"))
    if not asked and (garbled := _GARBLED.search(unicode)):
        place = Place(name, unicode.count("\n", 0, garbled.start()) + 1)
        message = f'"{garbled[0]}" looks like a letter that was once opened with the wrong encoding'
        return Decoded(unicode, Problem(place, message, 'retype it, or give "encoding: utf-8"', "warning"))
    return _strictly(data, name, asked or "utf-8")


def _parse_encoding(text: str) -> str:
    try:
        codec = codecs.lookup(text).name
        if codec not in _NOT_CODE_PAGES:
            b"a".decode(codec, "replace")
            return codec
    except (LookupError, ValueError):
        pass
    raise ValueError(f'"{text}" is not an encoding such as utf-8, {_USUAL}, {", ".join(_OTHERS)}')


def _strictly(data: bytes, name: str, codec: str) -> Decoded:
    try:
        return Decoded(data.decode(codec))
    except UnicodeDecodeError as cause:
        place = Place(name, data.count(b"\n", 0, cause.start) + 1)
        message = f"this file is not {codec.removesuffix('-sig')}: it has the byte "
        hint = 'correct "encoding", or save the file again as "CSV UTF-8"'
        raise error(place, f"{message}0x{cause.object[cause.start]:02X}", hint) from None


def _word(data: bytes, end: re.Match[bytes]) -> bytes:
    start = _WORD_START.search(data, max(end.start() - 20, 0), end.start())
    return (start[0] if start else b"") + end[0]


def _guess(data: bytes, name: str) -> Decoded:
    """Nearly every code page decodes any bytes, so only the user can tell which reading is right."""
    words = [(_word(data, end), end.start()) for end in islice(_WORD_END.finditer(data), _SAMPLE_WORDS)]
    odd = [word for word in words if _UNLIKELY.search(word[0].decode(_USUAL, "replace"))]
    sample = max(odd or words, key=lambda word: min(len(word[0]), 8))
    place = Place(name, data.count(b"\n", 0, sample[1]) + 1)
    text, usual = data.decode(_USUAL, "replace"), sample[0].decode(_USUAL, "replace")
    readings = {codec: sample[0].decode(codec, "replace") for codec in _OTHERS}
    others = ", ".join(
        f'{codec} gives "{word}"'
        for codec, word in readings.items()
        if word != usual and not any(unicodedata.category(letter) in ("So", "Co") for letter in word)
    )
    message = (
        f'this file is not UTF-8; the encoding {_USUAL} (Western Windows) is assumed, and gives "{usual}"'
    )
    if odd or "\ufffd" in text:
        hint = f'give the right one as "encoding"{f" ({others})" * bool(others)}, or save as "CSV UTF-8"'
        return Decoded(text, Problem(place, f"{message}, which looks wrong", hint), _USUAL)
    hint = f'if that is right, give "encoding: {_USUAL}"{f"; {others}" * bool(others)}'
    return Decoded(text, Problem(place, message, hint, "warning"), _USUAL)
