"""`punchboard build`."""

from itertools import groupby
from pathlib import Path
from typing import Any

import click

from punchboard.builder.options import Options
from punchboard.builder.outputs import BuiltFile, Report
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
    from punchboard.builder.games import requests
    from punchboard.builder.run import build_game

    failed = False
    advice: dict[str, None] = {}
    for folder, its_options in requests(games, asked):
        try:
            report = build_game(folder, its_options)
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
    for folder, group in groupby(report.files, _variant_folder):
        lines: dict[str, list[BuiltFile]] = {}
        for file in group:
            name = file.name or file.path.name
            folded = name.endswith(".png") and "/" in name
            lines.setdefault(f"{name.partition('/')[0]}/" if folded else name, []).append(file)
        click.echo(folder)
        width = max(map(len, lines))
        for name, files in lines.items():
            amount = counted(len(files), "image") if name.endswith("/") else _amount(files[0])
            click.echo(f"  {name:{width}}  {amount:9}  {files[0].note}".rstrip())
        click.echo()


def _variant_folder(file: BuiltFile) -> Path:
    return file.path.parents[file.name.count("/")]


def _amount(file: BuiltFile) -> str:
    return counted(file.sheets, "sheet") if file.sheets else counted(file.pages, "page") if file.pages else ""
