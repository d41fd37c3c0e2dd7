"""Small games for tests."""

import json
import os
import shutil
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner

import punchboard
from punchboard.cli import main

ROOT = Path(__file__).parents[2]
HARBOUR = ROOT / "tests" / "games" / "harbour"

TITLE_ONLY = """
    draw:
      - {type: text, area: {left: 5mm, right: 5mm, top: 5mm, bottom: 5mm}, text: "{{ item.title }}"}
"""


def write(folder, files):
    """Write files by name: bytes as they are, text dedented, anything else as JSON, which is YAML too."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = dedent(content).lstrip("\n").encode()
        elif not isinstance(content, bytes):
            content = json.dumps(content, ensure_ascii=False, indent=1).encode()
        path.write_bytes(content)
    return folder


def make_game(tmp_path, components, files=None, **keys):
    game = {"format": 1, "title": "Test", **keys, "components": components}
    return write(tmp_path / "game", {"game.yaml": game, **(files or {})})


def make_deck(tmp_path, cards="- {title: One}", front=TITLE_ONLY, back=None, deck=None, files=None, **keys):
    """A game with one poker deck, `cards`. A template may be given as its list of elements."""
    files = {"cards.yaml": cards, **(files or {})}
    component = {"kind": "deck", "size": "poker", "data": "cards.yaml"}
    for side, template in (("front", front), ("back", back)):
        if template is not None:
            component[side] = f"{side}.yaml"
            files[f"{side}.yaml"] = {"draw": template} if isinstance(template, list) else template
    return make_game(tmp_path, {"cards": {**component, **(deck or {})}}, files, **keys)


def copy_harbour(tmp_path, name="harbour"):
    return Path(shutil.copytree(HARBOUR, tmp_path / name))


def build(game, out=None, **options):
    """Build, beside the game unless `out` says where. Gives each file's path by name."""
    report = punchboard.build(game, punchboard.Options(out=out or Path(game).parent / "out", **options))
    return {file.path.name: file.path for file in report.files}


def problems(game, **options):
    """Each problem as it prints, with paths from the game's folder."""
    found = punchboard.check(game, punchboard.Options(**options))
    return [
        str(problem).replace("\\", "/").replace(f"{Path(game).resolve().as_posix()}/", "")
        for problem in found
    ]


def run(*arguments):
    """Run the command line. A traceback fails the test."""
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def program(name):
    """The path of a program that a test needs. Without it the test skips, but never in CI."""
    path = shutil.which(name)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {name}")
    return path
