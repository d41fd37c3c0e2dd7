"""Writes any column's name or cell into YAML and Jinja so that it stays text."""

import re

_PLAIN = re.compile(r"[^\W\d][\w.-]*(?: [\w.-]+)*")
_KEYWORDS = ("true", "false", "null", "yes", "no", "on", "off")


def yaml_text(text: str) -> str:
    if _PLAIN.fullmatch(text) and text.lower() not in _KEYWORDS:
        return text
    return f'"{_escaped(text, "")}"'.replace("\\u0022", '\\"')


def yaml_expression(expression: str) -> str:
    """In single quotes, so that the double quotes and backslashes of `jinja_text` stay as they are."""
    return f"'{expression}'"


def jinja_text(text: str) -> str:
    escaped = _escaped(text, "{}'")
    return f'"{escaped}"'


def cell_of(column: str) -> str:
    return (
        f"item.{column}" if re.fullmatch(r"[A-Za-z][A-Za-z0-9]*", column) else f"item[{jinja_text(column)}]"
    )


def _escaped(text: str, more: str) -> str:
    """YAML and Jinja read these escapes alike."""
    return "".join(
        letter
        if letter.isprintable() and letter not in f'"\\{more}'
        else f"\\u{ord(letter):04x}"
        if ord(letter) < 0x10000
        else f"\\U{ord(letter):08x}"
        for letter in text
    )
