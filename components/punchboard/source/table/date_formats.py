"""Shows a count of days as the date or time that an Excel number format asks for."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta

_PART = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)\]", re.IGNORECASE)
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_LAST_DAY = 2_957_000


def is_date(tokens: tuple[str, ...]) -> bool:
    return any(map(_PART.fullmatch, tokens))


def format_date(days: float, tokens: tuple[str, ...], from_1904: bool, literal: Callable[[str], str]) -> str:
    """Empty for a number that is no date."""
    if not 0 <= days < _LAST_DAY:
        return ""
    codes = [token.lower() for token in tokens]
    decimals = min(codes.count("0"), 3)
    seconds, fraction = divmod(round(days * 86400 * 10**decimals), 10**decimals)
    # Excel counts a 29 February 1900, which never was.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if days < 61 else 30)
    moment = start + timedelta(seconds=seconds)
    twelve = "am/pm" in codes or "a/p" in codes
    units = {index: code.strip("[]")[0] for index, code in enumerate(codes) if _PART.fullmatch(code)}
    order, digits, shown = ["", *units.values(), ""], list(str(fraction).zfill(decimals)), []
    for index, code in enumerate(codes):
        if index not in units:
            if code in ("am/pm", "a/p"):
                shown.append(tokens[index].split("/")[moment.hour >= 12])
            else:
                shown.append(digits.pop(0) if code == "0" and digits else literal(tokens[index]))
        elif code.startswith("["):
            shown.append(str(seconds // _SECONDS[units[index]]).zfill(len(code) - 2))
        else:
            at = list(units).index(index) + 1
            shown.append(_part(moment, code, twelve, order[at - 1] == "h" or order[at + 1] == "s"))
    return "".join(shown)


def _part(moment: datetime, code: str, twelve: bool, in_time: bool) -> str:
    """`m` is the minute beside an hour or a second, and else the month."""
    unit, length = code[0], len(code)
    if unit == "y":
        return str(moment.year)[-4 if length > 2 else -2 :]
    if unit in "md" and length > 2:
        name = _MONTHS[moment.month - 1] if unit == "m" else _DAYS[moment.weekday()]
        return name[:3] if length == 3 else name[0] if code == "mmmmm" else name
    hour = (moment.hour % 12 or 12) if twelve else moment.hour
    number = {"m": moment.minute if in_time else moment.month, "d": moment.day, "h": hour, "s": moment.second}
    return str(number[unit]).zfill(min(length, 2))
