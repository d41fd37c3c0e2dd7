"""Pictures on a printed card of 60 x 80 mm."""

import io
import random

import pikepdf
import pytest
from PIL import Image, ImageOps

from support.faces import card
from support.games import build, make_deck

INSIDE = {"left": "10mm", "width": "40mm", "top": "10mm", "height": "40mm"}


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def halves(width=400, height=200):
    image = Image.new("RGB", (width, height), "red")
    image.paste("blue", (width // 2, 0, width, height))
    return image


@pytest.mark.parametrize(("fit", "red"), [("contain", (10, 20, 30, 40)), ("cover", (10, 10, 30, 50))])
def test_fits(tmp_path, fit, red):
    image = {"type": "image", "src": "p.png", "fit": fit, "area": INSIDE}
    assert card(tmp_path, [image], files={"p.png": saved(halves())}).box("red") == pytest.approx(red, abs=0.3)


def test_a_turned_photo_is_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    drawn = card(
        tmp_path,
        [{"type": "image", "src": "p.jpg", "area": INSIDE}],
        files={"p.jpg": saved(halves(), "JPEG", exif=exif)},
    )
    assert drawn.at(30, 15) == pytest.approx((255, 0, 0), abs=5)
    assert drawn.at(30, 45) == pytest.approx((0, 0, 255), abs=5)


@pytest.mark.parametrize(("fit", "height"), [("cover", 700), ("contain", 790)])
def test_a_picture_with_no_bleed_is_extended(tmp_path, fit, height):
    drawn = card(
        tmp_path, [{"type": "image", "src": "p.png", "fit": fit}], files={"p.png": saved(halves(600, height))}
    )
    for step in range(-28, 28):
        assert (
            drawn.at(step / 10, 40) == drawn.at(15, step / 10) == drawn.at(15, 80 + step / 10) == (255, 0, 0)
        )
    assert drawn.at(62.5, 82.5) == (0, 0, 255)


@pytest.mark.parametrize("bleed", ["0mm", "3mm", "6mm"])
def test_a_picture_s_own_bleed_gives_it_one_scale(tmp_path, bleed):
    picture = ImageOps.expand(Image.new("RGB", (500, 700), "blue"), 90, "red")
    drawn = card(
        tmp_path, [{"type": "image", "src": "p.png", "bleed": "4mm"}], bleed, files={"p.png": saved(picture)}
    )
    assert drawn.box("blue") == pytest.approx((5, 5, 55, 75), abs=0.3)
    assert drawn.box("red").left == pytest.approx(-int(bleed[0]), abs=0.3)


def test_one_photo_on_200_cards_is_embedded_once_and_untouched(tmp_path):
    photo = saved(
        Image.frombytes("RGB", (500, 700), random.Random(1).randbytes(500 * 700 * 3)), "JPEG", quality=95
    )
    front = [
        {"type": "image", "src": "p.jpg", "fit": "cover"},
        {"type": "text", "text": "{{ item.title }}", "area": INSIDE},
    ]
    path = build(make_deck(tmp_path, [{"title": n} for n in range(200)], front, files={"p.jpg": photo}))[
        "cards.pdf"
    ]
    with pikepdf.open(path) as file:
        images = [o for o in file.objects if isinstance(o, pikepdf.Stream) and o.get("/Subtype") == "/Image"]
        assert [image.read_raw_bytes() for image in images] == [photo]
    assert path.stat().st_size < len(photo) + 100_000


@pytest.mark.parametrize(
    ("keys", "color"), [({}, "black"), ({"color": "red"}, "red"), ({"recolor": {"black": "blue"}}, "blue")]
)
def test_an_svg_takes_other_colours(tmp_path, keys, color):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'
    drawn = card(tmp_path, [{"type": "image", "src": "p.svg", "area": INSIDE, **keys}], files={"p.svg": svg})
    assert drawn.at(30, 30) == Image.new("RGB", (1, 1), color).getpixel((0, 0))
