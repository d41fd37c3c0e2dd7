"""Games whose faces can be told apart by a pixel, and ways to read the images back."""

import json

from PIL import Image

import punchboard
from support.games import make_deck

WHITE, BLACK = "#ffffff", "#000000"
_MARK = {
    "type": "rect",
    "area": {"left": "0mm", "top": "0mm", "width": "20%", "height": "20%"},
    "fill": BLACK,
}


def face(colour):
    """One colour into the bleed, with a black mark at the top left."""
    whole = dict.fromkeys(("left", "right", "top", "bottom"), "-5mm")
    return [{"type": "rect", "area": whole, "fill": colour}, _MARK]


def painted_deck(tmp_path, cards, back="{{ item.back }}", **deck):
    """Each card gives the colour of its `front`, and of its `back`."""
    cards = [{"copies": 1, **card} for card in cards]
    return make_deck(
        tmp_path, cards, face("{{ item.front }}"), back and face(back), {"copies": "copies", **deck}
    )


def built(game, **options):
    """The folder of the one variant that a build writes."""
    out = game.parent / "out"
    file = punchboard.build(game, punchboard.Options(out=out, **options)).files[0]
    return file.path.parents[file.name.count("/")]


def listing(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def record(folder, name="build.json"):
    return json.loads((folder / name).read_text("utf-8"))


def picture(path):
    with Image.open(path) as image:
        image.load()
        return image


def colour(image, x=0.5, y=0.5):
    """At so far across and down, each from 0 to 1."""
    spot = round(x * (image.width - 1)), round(y * (image.height - 1))
    return "#{:02x}{:02x}{:02x}".format(*image.getpixel(spot))


def marked_corners(image):
    spots = {"top left": (0.12, 0.12), "top right": (0.88, 0.12)}
    spots |= {"bottom left": (0.12, 0.88), "bottom right": (0.88, 0.88)}
    return [name for name, spot in spots.items() if colour(image, *spot) == BLACK]
