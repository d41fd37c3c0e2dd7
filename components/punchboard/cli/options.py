"""The arguments and options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from punchboard.builder.options import DUPLEX_MODES

Command = TypeVar("Command", bound=Callable[..., Any])

games = click.argument("games", nargs=-1, metavar="[GAME]...")
out = click.option("--out", default="output", metavar="FOLDER", show_default=True, help="Where the files go.")
quiet = click.option("--quiet", is_flag=True, help="Print problems only.")
paper = click.option(
    "--paper",
    default="a4",
    metavar="PAPER",
    show_default=True,
    help="a4, letter, a3, legal, or a size such as 330x480mm.",
)
margin = click.option(
    "--margin", default="5mm", metavar="LENGTH", show_default=True, help="What the printer cannot reach."
)

_SHAPING = (
    click.option(
        "--only", multiple=True, metavar="NAME[:ID]", help="One component, or one item of it. Repeatable."
    ),
    click.option(
        "--target", default="home", metavar="TARGET", show_default=True, help="What the files are for."
    ),
    paper,
    click.option(
        "--duplex",
        type=click.Choice(DUPLEX_MODES),
        default="long",
        show_default=True,
        help="The edge that the printer flips on; none leaves the backs out.",
    ),
    click.option(
        "--bleed",
        metavar="LENGTH",
        help="Colour beyond the trim; with 0mm, neighbours share a cut.  [default: 3mm]",
    ),
    margin,
    click.option("--strict", is_flag=True, help="Fail on warnings too."),
)


def shaping(command: Command) -> Command:
    """The options of both `build` and `check`."""
    for option in reversed(_SHAPING):
        command = option(command)
    return command
