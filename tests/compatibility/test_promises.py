"""What has been released keeps working. Add to the files here; never change or remove what they hold."""

import dataclasses
import inspect
import json
from pathlib import Path

import pytest

import punchboard
from punchboard.cli import main
from support import pdf
from support.games import ROOT, build

HERE = Path(__file__).parent
PIECES = {
    "cards": (3, "63.5mm x 88.9mm"),
    "board": (1, "300mm x 120mm"),
    "chips": (1, "20mm x 20mm"),
    "pawns": (1, "20mm x 80mm"),
    "box": (1, "152mm x 121.9mm"),
    "rules": (1, "297mm x 210mm"),
}
WORDS = {
    "en": (
        ["One", "Two", "4 coins", "5 coins", "Sampler 1 · Cards"],
        ["PLAY", "Turns", "Take a", "Draw", "Cost", "A dot"],
    ),
    "de": (
        ["Eins", "Zwei", "4 Münzen", "5 Münzen", "Musterspiel 1 · Karten"],
        ["SPIELEN", "Züge", "Nimm eine", "Ziehen", "Kosten", "Ein Punkt"],
    ),
}


@pytest.mark.parametrize(("language", "size"), [("en", 8), ("de", 9)])
def test_a_game_of_format_1_opens_whole(tmp_path, language, size):
    files = build(HERE / "format-1", tmp_path, lang=[language], strict=True)
    components = json.loads((files["cards.pdf"].parent / "build.json").read_text("utf-8"))["components"]
    assert {name: (entry["pieces"], *entry["sizes"]) for name, entry in components.items()} == PIECES
    for name, words in zip(("cards.pdf", "rules.pdf"), WORDS[language], strict=True):
        printed = pdf.text(files[name])
        assert [word for word in words if word not in printed] == []
    front, back = pdf.pages(files["cards.pdf"])
    assert [found.size for found in front.find(WORDS[language][0][0])] == pytest.approx([size] * 2)
    assert back.render(1).box("#1f5673")


def offered():
    """Every name that a program or a game may rely on."""
    for name, command in main.commands.items():
        yield from (f"command {name} {flag}" for parameter in command.params for flag in parameter.opts)
    for name in punchboard.__all__:
        thing = getattr(punchboard, name)
        yield f"api {name}"
        if dataclasses.is_dataclass(thing):
            yield from (f"api {name}.{field.name}" for field in dataclasses.fields(thing))
        elif inspect.isfunction(thing):
            yield f"api {name}({', '.join(list(inspect.signature(thing).parameters)[:2])})"
    yield from (
        f"target {path.stem}" for path in (ROOT / "components/punchboard/profiles/data").glob("*.yaml")
    )
    for path in (ROOT / "templates").rglob("*"):
        if path.suffix in (".yaml", ".svg") and "phrases" not in path.parts:
            yield f"bundled:{path.relative_to(ROOT / 'templates').as_posix()}"


def test_no_released_name_is_gone_and_every_new_one_is_recorded():
    assert sorted(offered()) == sorted((HERE / "released.txt").read_text("utf-8").splitlines())
