"""The page's colours, taken from the picture of the kit, so that a game needs no palette."""

from collections import Counter
from colorsys import hls_to_rgb, rgb_to_hls

from PIL import Image

from punchboard.release.model import Colours

_SLATE = (0.6, 0.2)
"""The hue and saturation for a game in black and white."""
_LEAST_CHROMA = 36
_HUES = 18


def colours_of(kit: Image.Image) -> Colours:
    """Hues come from the game. Their brightness is fixed, so that text always stands out."""
    pixels = kit.resize((96, 96), Image.Resampling.NEAREST).tobytes()
    dark: Counter[tuple[int, ...]] = Counter()
    light: Counter[tuple[int, ...]] = Counter()
    for start in range(0, len(pixels), 4):
        *rgb, alpha = pixels[start : start + 4]
        chroma = max(rgb) - min(rgb)
        if alpha == 255 and chroma >= _LEAST_CHROMA:
            # A ground wants the colour that covers most, and a button the most vivid.
            if _luminance([part / 255 for part in rgb]) > 0.3:
                light[tuple(rgb)] += chroma**3
            else:
                dark[tuple(rgb)] += 1
    hue, saturation = _strongest(dark or light)
    button_hue, button_saturation = _strongest(light or dark)
    saturation = min(saturation, 0.6)
    return Colours(
        ground=_shade(hue, saturation, 0.012),
        glow=_shade(hue, saturation, 0.075),
        button=_shade(button_hue, max(button_saturation, 0.55), 0.58),
        paper=_shade(button_hue, 0.4, 0.94),
        mat=_shade(button_hue, 0.2, 0.76),
    )


def _strongest(weights: Counter[tuple[int, ...]]) -> tuple[float, float]:
    """The hue and saturation of the commonest colour within the commonest range of hues."""
    ranges: dict[int, Counter[tuple[float, float]]] = {}
    for (red, green, blue), weight in weights.items():
        hue, _, saturation = rgb_to_hls(red / 255, green / 255, blue / 255)
        ranges.setdefault(round(hue * _HUES) % _HUES, Counter())[hue, saturation] += weight
    return max(ranges.values(), key=Counter.total).most_common(1)[0][0] if ranges else _SLATE


def _shade(hue: float, saturation: float, luminance: float) -> str:
    shades = (hls_to_rgb(hue, step / 200, saturation) for step in range(201))
    nearest = min(shades, key=lambda rgb: abs(_luminance(list(rgb)) - luminance))
    return f"#{bytes(round(255 * part) for part in nearest).hex()}"


def _luminance(rgb: list[float]) -> float:
    red, green, blue = (float(part**2.2) for part in rgb)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
