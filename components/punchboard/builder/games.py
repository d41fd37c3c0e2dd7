"""Finds the games that a command means, and which of them each `--only` is for."""

import os
from collections.abc import Sequence
from pathlib import Path

from punchboard.problems import GameError, UsageError, suggest
from punchboard.source.folder import Folder, bundled_games
from punchboard.source.nodes import as_mapping


def find_game(name: str | os.PathLike[str]) -> Path:
    """A folder that holds `game.yaml`, that file itself, or the name of a bundled game."""
    path = Path(name)
    if path.name == "game.yaml" and path.is_file():
        path = path.parent
    if (path / "game.yaml").is_file():
        return path.resolve()
    bundled = bundled_games()
    if str(name) in bundled:
        return bundled[str(name)]
    if path.is_dir():
        raise UsageError(f'the folder "{name}" holds no game.yaml')
    raise UsageError(
        f'"{name}" is neither a folder nor a bundled game: {suggest(str(name), bundled, "bundled games")}'
    )


def find_games(names: Sequence[str]) -> list[Path]:
    """With no names: the game in the current folder if there is one, else every bundled game."""
    if not names:
        return [Path.cwd().resolve()] if Path("game.yaml").is_file() else list(bundled_games().values())
    folders = list(dict.fromkeys(map(find_game, names)))
    for index, folder in enumerate(folders):
        for other in folders[:index]:
            if other.name.casefold() == folder.name.casefold():
                raise UsageError(
                    f"{other} and {folder} have the same name, so their files would overwrite each other"
                )
    return folders


def games_with(only: Sequence[str], folders: Sequence[Path]) -> list[Path]:
    """The games that have a component named in `only`. Raises UsageError for a name that none has."""
    if not only:
        return list(folders)
    names = {entry.partition(":")[0] for entry in only}
    known: dict[Path, list[str]] = {}
    for folder in folders:
        try:
            settings = as_mapping(Folder(folder).find("game.yaml", None).yaml(), "game.yaml")
            known[folder] = list(settings.mapping("components").entries)
        except GameError:
            # Building it reports the fault.
            known[folder] = list(names)
    everything = dict.fromkeys(name for listed in known.values() for name in listed)
    for name in sorted(names - everything.keys()):
        raise UsageError(f'--only: there is no component "{name}": {suggest(name, everything, "components")}')
    return [folder for folder in folders if names.intersection(known[folder])]


def languages_of(folder: Path, asked: Sequence[str]) -> list[str | None]:
    """The languages that `--lang` means for this game. None stands for its own."""
    return [None]
