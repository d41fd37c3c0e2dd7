"""Builds every example of docs/templates.md."""

import re
import runpy

import pytest
import yaml
from PIL import Image, ImageChops, ImageStat

from punchboard.template.keys import TYPES
from support.games import ROOT, build, write

SCRIPT = runpy.run_path(ROOT / "docs/pictures/scripts/templates.py")
PICTURED = {name: example for name, example in SCRIPT["examples"]() if name}
THEME, LEAFLET = (example for name, example in SCRIPT["examples"]() if not name)


@pytest.mark.parametrize("name", PICTURED)
def test_an_example_draws_its_picture_with_no_warning(name, tmp_path):
    game = SCRIPT["starter_with"](PICTURED[name], tmp_path / "game")
    drawn = SCRIPT["picture"](game, with_bleed="bleed" in name)
    with Image.open(ROOT / "docs/pictures" / name) as shown:
        difference = ImageChops.difference(drawn, shown.convert("RGB")).convert("L")
    changed = ImageStat.Stat(difference.point(lambda level: level > 40)).mean[0]
    assert changed < 0.005, "run docs/pictures/scripts/templates.py"


def test_each_type_of_element_has_a_picture():
    assert [type for type in TYPES if f"type: {type}" not in PICTURED.get(f"template-{type}.png", "")] == []


def test_the_theme_and_the_leaflet_build(tmp_path):
    rules = {"kind": "leaflet", "template": "example.yaml", "data": [{"text": "FLY"}, {"figure": "frog"}]}
    keys = yaml.safe_dump({"theme": "theme.yaml", "components": {"rules": rules}})
    game = SCRIPT["starter_with"](LEAFLET, tmp_path / "game", f"\n{keys}")
    font = (ROOT / "components/punchboard/text/data/DejaVuSans.ttf").read_bytes()
    write(game, {"theme.yaml": THEME, **dict.fromkeys(re.findall(r"fonts/\w+\.\w+", THEME), font)})
    assert "rules.pdf" in build(game, strict=True, only=("rules",))
