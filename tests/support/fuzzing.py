"""Builds damaged games, each of which must give sound files or a located problem."""

import shutil
from random import Random

import pikepdf

import punchboard

from .games import HARBOUR, ROOT, make_deck, run
from .mutants import mutated
from .workbooks import ods, ods_row, xlsx

SAMPLER = ROOT / "tests" / "games" / "sampler"
SUBJECTS = ("harbour", "starter", "sampler", "csv", "xlsx", "ods", "po", "svg")

_ROWS = [["id", "title", "qty"], ["a", "One, two", 2], ["b", "Zwölf", 1]]
_TABLES = {
    "csv": lambda: 'id,title,qty\na,"One, two",2\nb,Zwölf,1\n'.encode(),
    "xlsx": lambda: xlsx(_ROWS),
    "ods": lambda: ods(*(ods_row(*map(str, row)) for row in _ROWS)),
}


def subject(name, tmp_path):
    """A valid game, the files of it to damage, and the options to build it with."""
    game, pattern, options = tmp_path / "game", "*.yaml", {}
    if name in _TABLES:
        pattern = f"cards.{name}"
        make_deck(tmp_path, deck={"data": pattern, "copies": "qty"}, files={pattern: _TABLES[name]()})
    elif name == "starter":
        assert run("new", game).exit_code == 0
    else:
        shutil.copytree(HARBOUR if name == "harbour" else SAMPLER, game)
    if name in ("svg", "po"):
        pattern, options = f"*.{name}", {"only": ("cards",)}
    if name == "po":
        (game / "locales").mkdir()
        (game / "locales" / "de.po").write_bytes(_PO.encode())
        options["lang"] = ("de",)
    return game, sorted(game.rglob(pattern)), options


def trial(game, files, seed, **options):
    """Whether the game still builds with one file damaged. The file is put back."""
    random = Random(seed)
    file = random.choice(files)
    whole = file.read_bytes()
    file.write_bytes(mutated(file.name, whole, random))
    try:
        return builds(game, **options)
    finally:
        file.write_bytes(whole)


def builds(game, **options):
    try:
        report = punchboard.build(game, punchboard.Options(out=game.parent / "out", **options))
    except punchboard.GameError as failure:
        errors = [problem for problem in failure.problems if problem.severity == "error"]
        assert errors
        assert all(problem.place and problem.message for problem in errors), errors
        return False
    assert report.files or report.warnings or report.advice
    for file in report.files:
        if file.path.suffix == ".pdf":
            with pikepdf.open(file.path, attempt_recovery=False) as pdf:
                assert pdf.pages
    return True


_PO = r"""msgid ""
msgstr ""
"Language: de\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

#: cards.csv:2
msgctxt "cards/one/title"
msgid "One"
msgstr "Eins"

#, fuzzy
#| msgid "Too"
msgctxt "cards/two/title"
msgid "Two"
msgstr "Zwei"

msgctxt "label/coins"
msgid "{count} coin"
msgid_plural "{count} coins"
msgstr[0] "{count} Münze"
msgstr[1] "{count} Münzen"
"""
