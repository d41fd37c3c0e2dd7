"""ZOMG's rules, weapon cards, counters and gauges, read back from the finished PDFs."""

import itertools
import re
import shutil

import pytest
import yaml
from PIL import ImageOps, ImageStat

from support import pdf
from support.games import ROOT, build

ZOMG = ROOT / "content" / "zomg"
INCH = 25.4
DASH = "\u2013"


def load(name):
    return yaml.safe_load((ZOMG / name).read_bytes())


GAME = load("game.yaml")
COMPONENTS = list(GAME["components"])
BLOCKS = {block["id"]: block for block in load("rules.yaml")}
ROWS = {
    name: {row["id"]: row for row in (load("weapons.yaml") if name == "weapons" else table["data"])}
    for name, table in GAME["tables"].items()
}


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    return build(ZOMG, tmp_path_factory.mktemp("full"), strict=True, only=COMPONENTS)


@pytest.fixture(scope="module")
def light(tmp_path_factory):
    return build(
        ZOMG, tmp_path_factory.mktemp("light"), strict=True, low_ink=True, paper="letter", only=COMPONENTS
    )


def rules_text(files):
    return " ".join(page.upright_text for page in pdf.pages(files["rules.pdf"]))


def test_the_rules_cover_every_fact_of_the_draft():
    assert {fact for block in BLOCKS.values() for fact in block.get("facts", ())} == set(range(1, 28))


def test_a_paragraph_is_the_designers_or_is_marked():
    for name, block in BLOCKS.items():
        if "text" in block:
            assert block["text"].startswith(":house:") == block.get("house", False), name
            assert ("facts" in block) != block.get("house", False), name


def test_the_numbers_in_the_prose_are_the_datas():
    constants, actions, pistol = GAME["constants"], ROWS["actions"], ROWS["weapons"]["pistol"]
    ruling = {name: row.get("value", row.get("least")) for name, row in ROWS["rulings"].items()}
    move, strength = actions["move"], pistol["strength"]
    limits = [f"if {row['name']}" for row in ROWS["fitnesses"].values()]
    slow, average, fast = (row["move_limit"] for row in ROWS["fitnesses"].values())
    points = [
        [row["points"] for row in ROWS[name].values()]
        for name in ("ages", "strengths", "fitnesses", "armours")
    ]
    least, most = sum(map(min, points)), sum(map(max, points)) + constants["most_bravery_from_weapons"]
    for block, words in [
        ("traits", f"from {least} to {most}"),
        ("spend", f"move ({2 * move['cost']}), shoot ({actions['attack']['cost']})"),
        ("turn-rulings", f"stops at {ruling['turn-bravery']}"),
        ("move", f"For {move['cost']} point, pivot and then go up to {move['distance']}″"),
        ("move", f"or {move['rough_distance']}″"),
        ("move", f"{slow} points {limits[0]}, {average} {limits[1]} and {fast} {limits[2]}"),
        ("sight", f"costs {actions['attack']['cost']} points"),
        ("attack-rulings", "round up" if ROWS["rulings"]["half-strength"]["round_up"] else "round down"),
        ("to-hit", f"adds {constants['aim_bonus']} "),
        ("example-shot", f"Strength {strength} and a range of 0{DASH}{pistol['greatest']}″"),
        ("example-shot", f"tests against {ROWS['ages']['adult']['points'] + 1}."),
        ("example-shot", f"{strength} to wound and {strength // 2} to kill"),
        ("activate", f"({constants['zombie_sight']}″ at most)"),
        ("activate", f"gunfire within {constants['gunfire_noise']}″"),
        ("activate", f"combat within {constants['combat_noise']}″"),
        ("chase-move", f"goes {ruling['chase']}″"),
        ("react", f"spend {actions['attack']['cost']} saved"),
        ("bite", f"against {ruling['bite']} + Armour"),
        ("bite", f"At {ruling['fatal-wounds']} wounds"),
        ("end", f"after round {ruling['rounds']},"),
    ]:
        assert words in BLOCKS[block]["text"], block


def test_the_rules_are_one_readable_sheet_with_the_credit(full, light):
    for files in (full, light):
        _, inside = pdf.pages(files["rules.pdf"])
        assert inside.one("Divide a table").size >= 8.5
        assert GAME["credits"] in rules_text(files)


def test_the_printed_odds_are_true_under_either_setting(full, tmp_path):
    rolls = [sum(dice) for dice in itertools.product(range(1, 7), repeat=2)]
    assert f"9 or less. That is {sum(roll <= 9 for roll in rolls)} rolls in 36" in rules_text(full)
    file = shutil.copytree(ZOMG, tmp_path / "zomg") / "game.yaml"
    file.write_bytes(file.read_bytes().replace(b"succeeds: true", b"succeeds: false"))
    words = rules_text(build(file.parent, only=["rules"]))
    assert f"under 9. That is {sum(roll < 9 for roll in rolls)} rolls in 36" in words
    assert "or less" not in words


def test_weapon_cards_have_finished_numbers(tmp_path):
    files = build(ZOMG, tmp_path, paper="100x125mm", only=["weapons:pistol", "weapons:cricket-bat"])
    pistol, bat = (page for file in files.values() for page in pdf.pages(file)[::2])
    for column in (f"0{DASH}9″ 5 6 7", f"9{DASH}15″ 4 5 6", f"15{DASH}21″ 3 4 5", "over 21″ 2 2 3"):
        assert column in pistol.text
    assert re.search("Wound 8 or less .*Kill 4 or less .*Knockback 4″", pistol.text)
    strengths = [age + strength + 1 for strength in (0, 1, 2) for age in (3, 4, 5)]
    assert re.findall(r"(\d+)\D+(\d+)\D+(\d+)″", bat.text.partition("Weak")[2]) == [
        (str(n), str((n + 1) // 2), str(n)) for n in strengths
    ]
    assert ["house rule" in card.text for card in (pistol, bat)] == [False, True]


def test_four_players_have_a_shape_each_and_enough_supplies(full):
    players = [row for row in load("counters.yaml") if row["role"] == "chase"]
    assert len({row["player"] for row in players}) == len({row["shape"] for row in players}) == 4
    _, backs = pdf.pages(full["counters.pdf"])
    values = [n for n in "123" for found in backs.find(n) if found.size > 20]
    assert "".join(values) == "11122233"


def runs(picture, box, axis):
    """The middle of each run of dark pixels along a strip, in millimetres."""
    dark = picture.image.crop([round(side * picture.per_mm) for side in box]).convert("L")
    lit = dark.point(lambda grey: 255 * (grey < 170)).getprojection()[axis]
    groups = (list(run) for on, run in itertools.groupby(range(len(lit)), lit.__getitem__) if on)
    return [box[axis] + (run[0] + run[-1] + 1) / 2 / picture.per_mm for run in groups]


def gauge(tmp_path, name, paper):
    files = build(ZOMG, tmp_path, paper=paper, low_ink=True, only=[f"gauges:{name}"])
    (page,) = pdf.pages(*files.values())
    return page, page.render(8)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_miss_template_is_cut_as_a_teardrop_8_inches_long(tmp_path, paper):
    page, picture = gauge(tmp_path, "miss-template", paper)
    x, y = page.width / 2, page.height / 2
    head, *_, point = runs(picture, (x - 0.2, y - 106, x + 0.2, y + 106), 1)
    assert point - head == pytest.approx(8 * INCH, abs=0.5)
    left, right = runs(picture, (x - 40, y + 85, x + 40, y + 85.3), 0)
    assert right - left < 10


def test_the_move_stick_is_3_inches_from_cut_to_cut(tmp_path):
    page, picture = gauge(tmp_path, "move-stick", "a4")
    word = min(found.box for found in page.find("1.5″"))
    # Just above the stick lie its two crop marks, and between them the quarter inches in the bleed.
    marks = runs(picture, (word.right - 37, word.top - 10.2, word.right + 44, word.top - 9.8), 0)
    assert [mark - marks[0] for mark in marks] == pytest.approx([n * INCH / 4 for n in range(13)], abs=0.2)


def test_the_light_edition_needs_under_half_the_ink(full, light):
    def ink(path):
        pictures = (ImageOps.invert(page.render(1).image) for page in pdf.pages(path))
        return sum(sum(ImageStat.Stat(picture).sum) for picture in pictures)

    for name in COMPONENTS:
        assert ink(light[f"{name}.pdf"]) < ink(full[f"{name}.pdf"]) / 2, name
