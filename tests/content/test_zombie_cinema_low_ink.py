"""Measures the ink that Zombie Cinema's light edition saves, on rendered pages."""

import pytest
from PIL import ImageChops, ImageStat

from support import pdf
from support.games import ROOT, build

GAME = ROOT / "content" / "zombie-cinema"


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    return [
        build(GAME, tmp_path_factory.mktemp("kit"), only=["board", "cards"], low_ink=low_ink, strict=True)
        for low_ink in (False, True)
    ]


def ink(path):
    """Darkness and C+M+Y+K, each as a sum of the pages' means, with all grey printed in black."""
    darkness = inks = 0
    for page in pdf.pages(path):
        image = page.render(2).image
        darkness += 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255
        red, green, blue = image.split()
        lightest = ImageStat.Stat(ImageChops.lighter(red, ImageChops.lighter(green, blue))).mean[0]
        inks += (255 - lightest + sum(lightest - mean for mean in ImageStat.Stat(image).mean)) / 255
    return darkness, inks


@pytest.mark.parametrize("name", ["board.pdf", "cards.pdf"])
def test_the_light_edition_has_the_same_words_for_a_third_of_the_ink(editions, name):
    full, light = (edition[name] for edition in editions)
    shares = [less / more for less, more in zip(ink(light), ink(full), strict=True)]
    print(name, shares)
    assert max(shares) <= 1 / 3
    assert set(pdf.text(full).split()) <= set(pdf.text(light).split())
