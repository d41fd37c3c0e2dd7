"""`punchboard check`."""

import json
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
    from punchboard.builder.games import find_games, games_with
    from punchboard.builder.run import check_game

    found: list[tuple[str, Problem]] = []
    for folder in games_with(asked.only, find_games(games)):
        problems = check_game(folder, asked)
        found += [(folder.name, problem) for problem in problems]
        if not as_json:
            show(problems)
            if not quiet:
                click.echo(f"{folder.name}: {tally(problems)}")
    failed = any(asked.strict or problem.severity == "error" for _, problem in found)
    if as_json:
        click.echo(json.dumps({"ok": not failed, "problems": [_entry(*pair) for pair in found]}, indent=2))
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
