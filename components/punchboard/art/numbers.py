"""Numbers as SVG and CSS write them."""

import re

from punchboard.art import limits

NUMBER = r"[+-]?+(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][+-]?+[0-9]++)?+"
SEPARATORS = " ,\t\r\n"

_NUMBERS = re.compile(f"({NUMBER})")
_QUANTITY = re.compile(rf"\s*+({NUMBER})([a-zA-Z]*+%?)\s*+")


def quoted(text: str) -> str:
    """Text from a file, short enough for a message."""
    shown = " ".join(text[:60].split())
    return f'"{shown}…"' if len(text) > 60 else f'"{shown}"'


def check_size(numbers: list[float]) -> list[float]:
    if numbers and (largest := max(map(abs, numbers))) > limits.NUMBER:
        raise ValueError(f"the number {largest:g} is too large to draw")
    return numbers


def parse_numbers(text: str) -> list[float]:
    """Read a list such as `1, 2.5-3`. Raises ValueError with the cause."""
    parts = _NUMBERS.split(text)
    if stray := "".join(parts[::2]).strip(SEPARATORS):
        raise ValueError(f"{quoted(stray)} stands where a number should")
    return check_size(list(map(float, parts[1::2])))


def parse_quantity(text: str, units: dict[str, float], what: str) -> float:
    """Read one number, times what `units` gives for the unit after it."""
    found = _QUANTITY.fullmatch(text)
    if not found or found[2].lower() not in units:
        raise ValueError(f"{quoted(text)} is not {what}")
    return check_size([float(found[1])])[0] * units[found[2].lower()]


def parse_share(text: str) -> float:
    """Read `0.5` or `50%`, held between 0 and 1."""
    return min(1.0, max(0.0, parse_quantity(text, {"": 1.0, "%": 0.01}, "a number or a percentage")))


def parse_degrees(text: str) -> float:
    units = {"": 1.0, "deg": 1.0, "grad": 0.9, "rad": 57.29577951308232, "turn": 360.0}
    return parse_quantity(text, units, "an angle")
