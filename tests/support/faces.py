"""Draws one card and hands it back, so that a test can measure from its top left corner."""

from support import pdf
from support.games import build, make_deck

SIZE = "60mm x 80mm"
_CORNER = 10
"""The paper holds just this card, upright, this far from its top and left."""


class Card:
    def __init__(self, path):
        self.path = path
        self.page = pdf.pages(path)[0]
        self._picture = self.page.render(10)

    def at(self, x, y):
        return self._picture.at(x + _CORNER, y + _CORNER)

    def box(self, color):
        found = self._picture.box(color)
        return found and pdf.Box(*(side - _CORNER for side in found))

    def one(self, words):
        found = self.page.one(words)
        return found._replace(box=pdf.Box(*(side - _CORNER for side in found.box)))


def card_game(tmp_path, front, deck=None, **more):
    return make_deck(tmp_path, front=front, deck={"size": SIZE, **(deck or {})}, **more)


def card(tmp_path, front, bleed="3mm", **more):
    game = card_game(tmp_path, front, **more)
    return Card(build(game, paper="80x100mm", margin="0mm", bleed=bleed)["cards.pdf"])
