"""What a build is asked for, as typed and once checked."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from punchboard.geometry import INCH, MM, Size, parse_points, parse_size
from punchboard.problems import UsageError, suggest

T = TypeVar("T")

PAPERS = {
    "a4": Size(210 * MM, 297 * MM),
    "letter": Size(8.5 * INCH, 11 * INCH),
    "a3": Size(297 * MM, 420 * MM),
    "legal": Size(8.5 * INCH, 14 * INCH),
}
DUPLEX_MODES = ("long", "short", "none")
DEFAULT_BLEED = 3 * MM
DEFAULT_MARGIN = 5 * MM


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """The options of `punchboard build`, with the same names, values and defaults."""

    out: str | os.PathLike[str] = "output"
    only: Sequence[str] = ()
    target: str = "home"
    paper: str = "a4"
    duplex: str = "long"
    bleed: str | None = None
    margin: str = "5mm"
    strict: bool = False


@dataclass(frozen=True, slots=True)
class Settings:
    """The options that shape the files, checked."""

    target: str
    paper_name: str
    paper: Size
    duplex: str
    bleed: float
    margin: float

    @property
    def variant(self) -> str:
        """The folder's name. It spells out all that is not at its default, so builds never collide."""
        words = [self.target, self.paper_name]
        if self.duplex != "long":
            words.append(self.duplex)
        for name, value, default in (
            ("bleed", self.bleed, DEFAULT_BLEED),
            ("margin", self.margin, DEFAULT_MARGIN),
        ):
            if spelled(value) != spelled(default):
                words += [name, spelled(value)]
        return "-".join(words)

    def recorded(self) -> dict[str, object]:
        """As `build.json` holds them."""
        lengths = {"bleed": spelled(self.bleed), "margin": spelled(self.margin)}
        return {"target": self.target, "paper": self.paper_name, "duplex": self.duplex, **lengths}


def spelled(points: float) -> str:
    return f"{round(points / MM, 3) + 0.0:g}mm"


def settle(options: Options) -> Settings:
    """Raises UsageError for a value that is not allowed."""
    for option, value, allowed in (
        ("target", options.target, ("home",)),
        ("duplex", options.duplex, DUPLEX_MODES),
    ):
        if value not in allowed:
            raise UsageError(f'--{option} cannot be "{value}": {suggest(value, allowed)}')
    name, paper = _parsed("paper", options.paper, _paper)
    bleed = DEFAULT_BLEED if options.bleed is None else _parsed("bleed", options.bleed, _distance)
    margin = _parsed("margin", options.margin, _distance)
    if 2 * margin >= paper.width:
        raise UsageError(f"--margin: {options.margin} leaves nothing of the paper")
    return Settings(options.target, name, paper, options.duplex, bleed, margin)


def _parsed(option: str, text: str, parse: Callable[[str], T]) -> T:
    try:
        return parse(text)
    except ValueError as cause:
        raise UsageError(f"--{option}: {cause}") from None


def _distance(text: str) -> float:
    points = parse_points(text)
    if points < 0:
        raise ValueError(f'"{text}" cannot be negative')
    return points


def _paper(text: str) -> tuple[str, Size]:
    if text.lower() in PAPERS:
        return text.lower(), PAPERS[text.lower()]
    if text[:1].isalpha():
        raise ValueError(
            f'there is no paper "{text}": {suggest(text, PAPERS, "names")}, or give a size such as 330x480mm'
        )
    width, height = sorted(parse_size(text))
    if width < 50 * MM or height > 200 * INCH:
        raise ValueError(f'"{text}" must be from 50mm to 200in on each side')
    return f"{spelled(width)[:-2]}x{spelled(height)}", Size(width, height)
