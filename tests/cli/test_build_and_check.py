"""The two commands, as a user meets them."""

import json

import pytest

import punchboard
from support.games import HARBOUR, copy_harbour, make_deck, run

TWICE = "- {id: a, title: One}\n- {id: a, title: Two}\n"


def test_a_build_ends_with_each_file_its_sheets_and_the_printer_setting(tmp_path):
    result = run("build", HARBOUR, "--out", tmp_path, "--paper", "letter", "--duplex", "short")
    assert result.exit_code == 0
    assert "cards.pdf 2 sheets two-sided, on card" in " ".join(result.stdout.split())
    assert "Print on Letter at 100%" in result.stdout
    assert "short edge" in result.stdout


def test_quiet_prints_nothing(tmp_path):
    assert run("build", HARBOUR, "--out", tmp_path, "--quiet").output == ""


def test_with_no_game_the_current_folder_is_built_and_check_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(copy_harbour(tmp_path))
    assert run("check").stdout == "harbour: no problems\n"
    assert not (tmp_path / "harbour/output").exists()
    run("build")
    assert (tmp_path / "harbour/output/harbour/en/home-a4/cards.pdf").is_file()


def test_all_problems_come_in_one_run(tmp_path, monkeypatch):
    cards = f"- {{title: One, n: two}}\n- {{title: {'long ' * 900}}}\n- {{title: \ue123}}\n"
    monkeypatch.chdir(make_deck(tmp_path, cards, back=[{"type": "rect", "fil": "red"}], deck={"copies": "n"}))
    result = run("build")
    assert result.exit_code == 1
    places = [line.partition(": error: ")[0] for line in result.stderr.splitlines() if ": error: " in line]
    assert sorted(places) == ["back.yaml:5:4", "cards.yaml:1:19", "cards.yaml:2:11", "cards.yaml:3:11"]
    listed = json.loads(run("check", "--json").stdout)
    assert listed["ok"] is False
    assert [f"{p['file']}:{p['line']}:{p['column']}" for p in listed["problems"]] == places


def test_strict_fails_on_a_warning(tmp_path):
    game = make_deck(tmp_path, TWICE)
    assert run("check", game).exit_code == 0
    assert run("check", game, "--strict").exit_code == 1
    assert run("build", game, "--strict", "--out", tmp_path / "out").exit_code == 1
    assert not (tmp_path / "out").exists()
    assert "warning: the id" in run("build", game, "--out", tmp_path / "out").stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--paper", "a44"], 'did you mean "a4"'),
        (["--bleed", "3"], "needs a unit"),
        (["--bleed", "-1mm"], "negative"),
        (["--margin", "20cm"], "leaves nothing"),
        (["--duplex", "both"], "long"),
        (["--only", "card"], 'did you mean "cards"'),
        (["--only", "cards:pilots"], 'did you mean "pilot"'),
        (["nowhere"], "neither a folder nor a bundled game"),
    ],
)
def test_wrong_usage_is_status_2(tmp_path, arguments, words):
    result = run("build", HARBOUR, "--out", tmp_path, *arguments)
    assert result.exit_code == 2
    assert words in result.stderr


def test_the_python_api(tmp_path):
    game = punchboard.load(HARBOUR)
    assert (game.title, game.components) == ("Harbour Lights", ("cards",))
    assert punchboard.check(game) == ()
    (file,) = punchboard.build(game, punchboard.Options(out=tmp_path, only="cards")).files
    assert (file.component, file.sheets, file.pages, file.path.is_file()) == ("cards", 1, 2, True)
    with pytest.raises(punchboard.GameError) as caught:
        punchboard.load(make_deck(tmp_path, "- {title: [}"))
    assert caught.value.problems[0].place.line == 1


def test_editions_side_by_side_give_the_same_bytes_and_one_fault_holds_back_no_other(tmp_path):
    broken = make_deck(tmp_path, "- {title: [}")
    written = []
    for jobs in (1, 2):
        out = tmp_path / f"out-{jobs}"
        result = run(
            "build", broken, HARBOUR, "--lang", "en", "--lang", "pseudo", "--out", out, "--jobs", jobs
        )
        assert result.exit_code == 1
        assert result.stderr.count("not valid YAML") == 1
        written.append({path.relative_to(out): path.read_bytes() for path in out.rglob("*.pdf")})
    assert {path.parts[:2] for path in written[0]} == {("harbour", "en"), ("harbour", "pseudo")}
    assert written[0] == written[1]
