"""The benchmark's work: seeded decks of different poker cards."""

import json
import random
import shutil
from pathlib import Path

GAME = Path(__file__).parent / "game"
COLORS = ("#1f5673", "#7a2e2e", "#2f5d34", "#4a3f6b", "#4a5759")
_ONSETS = [
    "b",
    "br",
    "c",
    "ch",
    "d",
    "f",
    "fl",
    "g",
    "h",
    "l",
    "m",
    "n",
    "p",
    "r",
    "s",
    "st",
    "t",
    "th",
    "v",
    "w",
]
_RIMES = ["a", "an", "ar", "e", "el", "en", "er", "i", "in", "is", "o", "on", "or", "ou", "u"]


def cards(count):
    """Words come from a vocabulary of 3,000, the common ones more often, as in a language."""
    chance = random.Random(count)
    vocabulary = {}
    while len(vocabulary) < 3000:
        syllables = 1 if len(vocabulary) < 80 else chance.choice((2, 2, 2, 3))
        vocabulary["".join(chance.choice(_ONSETS) + chance.choice(_RIMES) for _ in range(syllables))] = None
    known, totals = list(vocabulary), [0.0]
    for rank in range(1, len(known) + 1):
        totals.append(totals[-1] + 1 / rank)
    for number in range(1, count + 1):
        words = chance.choices(known, cum_weights=totals[1:], k=chance.randint(30, 45))
        bold = chance.randrange(1, len(words) - 3)
        words[0], words[bold], words[bold + 1] = words[0].title(), f"**{words[bold]}", f"{words[bold + 1]}**"
        title = " ".join(chance.sample(known, 2)).title()
        text = " ".join(words) + "."
        yield {
            "id": f"c{number}",
            "title": title,
            "text": text,
            "color": chance.choice(COLORS),
            "number": number,
        }


def write_game(folder, items):
    shutil.copytree(GAME, folder)
    lines = (
        f"{'- ' if key == 'id' else '  '}{key}: {json.dumps(value)}\n"
        for item in items
        for key, value in item.items()
    )
    (folder / "cards.yaml").write_text("".join(lines), "utf-8")
    return folder
