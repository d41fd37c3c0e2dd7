"""`translate` writes a PO file, and keeps it up to date without losing a word."""

import re

import pytest
import yaml

from support import pdf, po
from support.games import build, copy_harbour, make_deck, make_game, problems, run, write

GERMAN = {"cards/pilot/title": "Der Lotse", "cards/fog/title": "Nebel", "label/cost": "Kosten {amount}"}


@pytest.fixture
def game(tmp_path):
    return po.translate(copy_harbour(tmp_path), "de", GERMAN)


def printed(game, language="de"):
    return pdf.text(build(game, lang=[language], only=["cards"])["cards.pdf"])


def test_every_word_gets_a_context_a_line_and_a_note(game):
    entries = po.entries(game)
    own = {context for context in entries if not context.startswith("punchboard/")}
    fields = {
        f"cards/{id}/{field}" for id in ("pilot", "fog", "refusal") for field in ("title", "text", "suit")
    }
    assert own == fields | {"game/title", "title/cards", "label/cost"}
    assert entries["cards/fog/text"].occurrences == [("cards.yaml", "11")]
    assert "Shows on: cards." in entries["cards/fog/text"].comment
    assert "python-brace-format" in entries["label/cost"].flags
    assert "your own language" in entries["punchboard/downloads-language"].comment
    assert str(game.parent) not in (game / "locales/de.po").read_text("utf-8")


def test_the_note_s_count_of_characters_is_about_what_fits(game):
    room = int(re.search(r"About (\d+) characters fit", po.entries(game)["cards/fog/text"].comment)[1])
    words = "Niemand darf bis zu deinem nächsten Zug den Stapel ansehen. " * 20
    for share, fits in ((0.85, True), (1.2, False)):
        po.translate(game, "de", {"cards/fog/text": words[: int(room * share)]})
        assert (problems(game, lang=["de"]) == []) is fits


def test_only_a_changed_entry_turns_fuzzy_and_it_prints_in_the_source_language(game):
    po.edit(game / "cards.yaml", "title: Fog", "title: Thick Fog")
    for _ in ("before the update", "after it"):
        stale, count = problems(game, lang=["de"])
        assert stale.startswith(f"locales/de.po:{po.line_of(game / 'locales/de.po', 'Nebel')}: warning")
        assert "0 missing and 1 stale" in count
        assert ("Thick Fog" in printed(game), "Nebel" in printed(game), "Lotse" in printed(game)) == (
            True,
            False,
            True,
        )
        assert "1 stale" in run("translate", game, "de").stdout
    fuzzy = [(e.msgid, e.previous_msgid, e.msgstr) for e in po.read(game) if e.fuzzy]
    assert fuzzy == [("Thick Fog", "Fog", "Nebel")]
    assert run("build", game, "--lang", "de", "--strict", "--out", game.parent / "strict").exit_code == 1
    po.edit(game / "cards.yaml", "title: Thick Fog", "title: Fog")
    run("translate", game, "de")
    assert problems(game, lang=["de"]) == []


def test_reordering_changes_nothing_and_a_removed_entry_is_kept(game):
    cards = yaml.load((game / "cards.yaml").read_text("utf-8"), yaml.BaseLoader)
    before = {context: (e.msgid, e.msgstr, e.flags) for context, e in po.entries(game).items()}
    run("translate", write(game, {"cards.yaml": cards[1:]}), "de")
    assert "Der Lotse" in [entry.msgstr for entry in po.read(game).obsolete_entries()]
    run("translate", write(game, {"cards.yaml": cards[::-1]}), "de")
    assert {context: (e.msgid, e.msgstr, e.flags) for context, e in po.entries(game).items()} == before


def test_a_list_s_entries_hold_on_to_their_words(tmp_path):
    def rules(*entries):
        return make_game(tmp_path, {"rules": {"kind": "leaflet", "data": [{"id": "turn", "steps": entries}]}})

    game = po.translate(rules("Draw a card.", "Roll the dice.", "Pay up."), rest=str.upper)
    run("translate", rules("Pay up.", "Draw two cards.", "Roll the dice."), "de")
    steps = [(e.msgid, e.msgstr, e.fuzzy) for e in po.read(game) if e.msgctxt == "rules/turn/steps"]
    assert steps == [
        ("Pay up.", "PAY UP.", False),
        ("Draw two cards.", "DRAW A CARD.", True),
        ("Roll the dice.", "ROLL THE DICE.", False),
    ]


def test_comments_headers_a_bom_and_crlf_survive(game):
    path = game / "locales/de.po"
    file = po.read(game)
    file.header, file.metadata["X-Generator"], file.wrapwidth = "Ours, with care.", "Poedit 3.7", 30
    file.find("Fog").tcomment = "Not Dunst."
    path.write_bytes(b"\xef\xbb\xbf" + str(file).replace("\n", "\r\n").encode())
    assert "Nebel" in printed(game)
    run("translate", game, "de")
    once, after = path.read_bytes(), po.read(game)
    assert (after.header, after.metadata["X-Generator"]) == ("Ours, with care.", "Poedit 3.7")
    assert (after.find("Fog").tcomment, after.find("Fog").msgstr) == ("Not Dunst.", "Nebel")
    assert once.count(b"\n") == once.count(b"\r\n")
    run("translate", game, "de")
    assert path.read_bytes() == once


@pytest.mark.parametrize(
    "broken", ['msgstr "Nebel', 'msgstr "Der "Nebel""', "msgstr „Nebel“", 'msgid "Nebel"']
)
def test_a_broken_file_is_an_error_at_its_line_and_is_left_alone(game, broken):
    path = game / "locales/de.po"
    po.edit(path, 'msgstr "Nebel"', broken)
    before = path.read_bytes()
    assert problems(game, lang=["de"])[0].startswith(f"locales/de.po:{po.line_of(path, 'Nebel')}: error")
    assert run("translate", game, "de").exit_code == 1
    assert path.read_bytes() == before


def test_a_broken_game_leaves_the_file_alone(game):
    before = (game / "locales/de.po").read_bytes()
    po.edit(game / "cards.yaml", "qty: 2", "qty: two")
    assert run("translate", game, "de").exit_code == 1
    assert (game / "locales/de.po").read_bytes() == before


@pytest.mark.parametrize(
    ("cards", "words"), [("- {title: A}", "no id"), ("- {id: a, title: A}\n" * 2, "twice")]
)
def test_translations_need_unique_ids(tmp_path, cards, words):
    result = run("translate", make_deck(tmp_path, cards, deck={"translate": ["title"]}), "de")
    assert result.exit_code == 1
    assert words in result.stderr


def test_an_installed_game_is_never_written_to(tmp_path, monkeypatch):
    game = copy_harbour(tmp_path / "_bundled/content")
    monkeypatch.setattr(
        "punchboard.translation.updating.bundled_root", lambda: (tmp_path / "_bundled").resolve()
    )
    result = run("translate", game, "de")
    assert result.exit_code == 2
    assert "punchboard new my-harbour --like harbour" in result.stderr
    assert not (game / "locales").exists()


def test_a_source_with_a_unicode_line_separator_can_be_translated(tmp_path):
    game = make_deck(tmp_path, r'- {id: a, title: "One\Ltwo"}', deck={"translate": ["title"]})
    run("translate", game, "de")
    po.edit(game / "locales/de.po", '"two"\nmsgstr ""', '"two"\nmsgstr "Eins\u2028zwei"')
    assert "Eins" in printed(game)


def test_an_obsolete_entry_keeps_its_old_source(game):
    for old, new in (("title: Fog", "title: Haze"), ("id: fog", "id: haze"), ("title: Haze", "title: Fog")):
        po.edit(game / "cards.yaml", old, new)
        run("translate", game, "de")
    po.edit(game / "cards.yaml", "id: haze", "id: fog")
    run("translate", game, "de")
    assert "Nebel" in printed(game)


def test_a_language_s_empty_overrides_are_harmless(game):
    for blank in (b"", b"\xef\xbb\xbf# leading: 2\r\n", "\n".encode("utf-16")):
        write(game, {"locales/de.yaml": blank})
        assert problems(game, lang=["de"], only=["cards"]) == []


def test_a_country_s_code_is_not_taken_for_a_language(tmp_path):
    assert 'the language is "ja"' in run("translate", copy_harbour(tmp_path), "jp").stderr


def test_data_with_no_ids_gives_one_error(tmp_path):
    game = make_deck(tmp_path, "[{ID: a, title: A}, {ID: b, title: B}]", deck={"translate": ["title"]})
    said = run("translate", game, "de").stderr
    assert said.count("error:") == 1
    assert 'add "id: ID"' in said


def test_a_file_edited_in_notepad_loses_nothing(game):
    file, context = game / "locales/de.po", 'msgctxt "cards/fog/title"'
    po.edit(file, context, f"#ask Anna\n#,fuzzy\n{context}")
    run("translate", game, "de")
    entry = po.entries(game)["cards/fog/title"]
    assert (entry.tcomment, entry.fuzzy) == ("ask Anna", True)
    po.edit(file, 'msgstr "Nebel"', 'msgstr[0] "Nebel"')
    assert (
        f"de.po:{po.line_of(file, 'Nebel')}: error: this is the wrong" in run("translate", game, "de").stderr
    )
    assert "Nebel" in file.read_text("utf-8")
