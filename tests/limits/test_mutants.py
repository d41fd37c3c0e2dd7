import pytest

from support.fuzzing import SUBJECTS, builds, subject, trial
from support.games import make_deck, problems
from support.greedy import text


@pytest.mark.parametrize("name", SUBJECTS)
def test_a_damaged_game_gives_a_pdf_or_a_located_problem(tmp_path, name):
    game, files, options = subject(name, tmp_path)
    assert builds(game, **options)
    built = [trial(game, files, seed, **options) for seed in range(3 if name == "starter" else 8)]
    assert not all(built)


def test_a_word_for_a_faulty_icon_adds_no_second_fault(tmp_path):
    front = [text("GOLD", markup="true")]
    (found,) = problems(make_deck(tmp_path, front=front, icons={"coin": {}}, icon_words={"GOLD": "coin"}))
    assert '"src" is missing' in found
