"""How commands speak of problems, and the exit status that goes with each."""

import io
import sys
from collections.abc import Iterable
from typing import Any

import click

from punchboard.problems import GameError, Problem, UsageError

PROBLEMS = 1
INTERRUPTED = 130


class Commands(click.Group):
    """Turns the engine's exceptions into messages."""

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            # A console that lacks a letter of the game's must not end the build.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except UsageError as cause:
            raise click.UsageError(str(cause)) from None
        except GameError as failure:
            show(failure.problems)
            ctx.exit(PROBLEMS)
        except KeyboardInterrupt:
            click.echo("Interrupted. No file is left half written.", err=True)
            ctx.exit(INTERRUPTED)


def show(problems: Iterable[Problem]) -> None:
    for problem in problems:
        # A game's text must not reach the terminal as control codes.
        text = "".join(
            c if c == "\n" or not (c < " " or "\x7f" <= c <= "\x9f") else " " for c in str(problem)
        )
        click.echo(text, err=True)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def tally(problems: Iterable[Problem]) -> str:
    severities = [problem.severity for problem in problems]
    found = [counted(severities.count(kind), kind) for kind in ("error", "warning") if kind in severities]
    return " and ".join(found) or "no problems"
