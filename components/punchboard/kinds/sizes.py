"""The sizes that pieces go by."""

from punchboard.geometry import INCH, Size, parse_size
from punchboard.problems import suggest

CARD_SIZES = {
    name: Size(width * INCH, height * INCH)
    for name, (width, height) in {
        "poker": (2.5, 3.5),
        "bridge": (2.25, 3.5),
        "mini": (1.75, 2.5),
        "tarot": (2.75, 4.75),
        "jumbo": (3.5, 5.5),
        "square": (3.5, 3.5),
    }.items()
}
SIZE_HINT = 'give a size such as poker or "63mm x 88mm"'


def parse_piece_size(text: str) -> Size:
    """A named size, perhaps followed by `landscape`; a width and a height; or one length for both."""
    name, _, turn = text.strip().lower().partition(" ")
    if name in CARD_SIZES and turn in ("", "landscape"):
        return CARD_SIZES[name].turned() if turn else CARD_SIZES[name]
    if name[:1].isalpha():
        raise ValueError(
            f'"{text}" is neither a size such as 63mm x 88mm nor a name: {suggest(name, CARD_SIZES, "names")}'
        )
    try:
        return parse_size(text)
    except ValueError as cause:
        try:
            return parse_size(f"{text} x {text}")
        except ValueError:
            raise cause from None
