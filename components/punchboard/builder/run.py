"""Takes one game through every phase."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from punchboard.builder import home
from punchboard.builder.edition import Edition, lay_out, open_game
from punchboard.builder.options import Options, Settings, settle
from punchboard.builder.outputs import Delivery, Report
from punchboard.builder.writing import write_delivery
from punchboard.problems import GameError, Problem, Problems


@dataclass(frozen=True, slots=True)
class Prepared:
    edition: Edition
    delivery: Delivery


def prepare(folder: Path, options: Options, settings: Settings, problems: Problems) -> Prepared | None:
    """Everything but the writing. None if the game cannot even be laid out."""
    with problems.gather():
        game = open_game(folder, problems)
        edition = lay_out(game, home.conditions(settings), options.only, problems)
        delivery = home.deliver(edition, settings, problems)
        for name, count in Counter(output.name.casefold() for output in delivery.outputs).items():
            if count > 1:
                problems.error(
                    game.settings.place, f'{count} files would be called "{name}"', "rename one of them"
                )
        return Prepared(edition, delivery)
    return None


def check_game(folder: Path, options: Options) -> tuple[Problem, ...]:
    problems = Problems()
    prepare(folder, options, settle(options), problems)
    return tuple(problems)


def build_game(folder: Path, options: Options) -> Report:
    settings, problems = settle(options), Problems()
    prepared = prepare(folder, options, settings, problems)
    if prepared is None or problems.errors or (options.strict and any(problems)):
        raise GameError(*problems)
    game = prepared.edition.game
    place = Path(options.out, game.name, game.language, settings.variant)
    try:
        files = write_delivery(place, prepared.edition, settings, prepared.delivery, whole=not options.only)
    except GameError as failure:
        raise GameError(*problems, *failure.problems) from None
    return Report(files=tuple(files), warnings=tuple(problems), advice=prepared.delivery.advice)
