"""`punchboard build`."""

from itertools import groupby
from typing import Any

import click

from punchboard.builder.options import Options
from punchboard.builder.outputs import Report
from punchboard.cli import options
from punchboard.cli.reporting import PROBLEMS, counted, show, tally
from punchboard.problems import GameError


@click.command()
@options.games
@options.out
@options.shaping
@options.quiet
def build(games: tuple[str, ...], quiet: bool, **chosen: Any) -> None:
    """Write the files to print."""
    asked = Options(**chosen)
    from punchboard.builder.games import find_games, games_with
    from punchboard.builder.run import build_game

    failed = False
    advice: dict[str, None] = {}
    for folder in games_with(asked.only, find_games(games)):
        try:
            report = build_game(folder, asked)
        except GameError as failure:
            show(failure.problems)
            click.echo(f"{folder.name}: {tally(failure.problems)}; nothing was written.", err=True)
            failed = True
            continue
        show(report.warnings)
        advice |= dict.fromkeys(report.advice)
        if not quiet:
            summarise(report)
    if advice and not quiet:
        click.echo("\n".join(advice))
    if failed:
        raise SystemExit(PROBLEMS)


def summarise(report: Report) -> None:
    for folder, group in groupby(report.files, lambda file: file.path.parent):
        files = list(group)
        click.echo(folder)
        width = max(len(file.path.name) for file in files)
        for file in files:
            amount = (
                counted(file.sheets, "sheet")
                if file.sheets
                else counted(file.pages, "page")
                if file.pages
                else ""
            )
            click.echo(f"  {file.path.name:{width}}  {amount:9}  {file.note}".rstrip())
        click.echo()
