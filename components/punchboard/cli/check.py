"""`punchboard check`."""

import json
from dataclasses import asdict
from typing import Any

import click

from punchboard.builder.options import Options
from punchboard.cli import options
from punchboard.cli.reporting import PROBLEMS, show, tally
from punchboard.problems import Problem


@click.command()
@options.games
@options.shaping
@click.option("--json", "as_json", is_flag=True, help="Print the problems as JSON, for tools.")
@options.quiet
def check(games: tuple[str, ...], as_json: bool, quiet: bool, **chosen: Any) -> None:
    """Find every problem that build would, and write nothing."""
    asked = Options(**chosen)
    from punchboard.builder.games import requests
    from punchboard.builder.run import check_game

    found: list[tuple[str, Problem]] = []
    languages: list[dict[str, object]] = []
    for folder, its_options in requests(games, asked):
        problems, progress = check_game(folder, its_options)
        languages += [{"game": folder.name, **asdict(done)} for done in progress]
        found += [(folder.name, problem) for problem in problems]
        if not as_json:
            show(problems)
            if not quiet:
                click.echo(f"{folder.name}: {tally(problems)}")
                for done in progress:
                    click.echo(f"  {done}")
    failed = any(asked.strict or problem.severity == "error" for _, problem in found)
    if as_json:
        entries = [_entry(*pair) for pair in found]
        click.echo(json.dumps({"ok": not failed, "problems": entries, "languages": languages}, indent=2))
    if failed:
        raise SystemExit(PROBLEMS)


def _entry(game: str, problem: Problem) -> dict[str, object]:
    place = problem.place
    return {
        "game": game,
        "severity": problem.severity,
        "file": place and place.file,
        "line": (place and place.line) or None,
        "column": (place and place.column) or None,
        "message": problem.message,
        "hint": problem.hint,
    }
