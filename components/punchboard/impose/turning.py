"""Turns faces on a page, and finds the place behind a front."""

from punchboard.geometry import Matrix, Size
from punchboard.impose.plan import Page, Placement, Setup, Strip


def turn_left(size: Size) -> Matrix:
    """A quarter turn anticlockwise that leaves a box of `size` with a corner at the origin."""
    return Matrix(0.0, -1.0, 1.0, 0.0, 0.0, size.width)


def turn_right(size: Size) -> Matrix:
    """A quarter turn clockwise that leaves a box of `size` with a corner at the origin."""
    return Matrix(0.0, 1.0, -1.0, 0.0, size.height, 0.0)


def mirror(width: float) -> Matrix:
    """Swaps the left and right of something `width` wide, as turning it like a page does."""
    return Matrix(-1.0, 0.0, 0.0, 1.0, width, 0.0)


def flip(setup: Setup) -> Matrix:
    """Takes a point on a front page to where the back page must print to land behind it."""
    width, height = setup.paper
    over = Matrix(1.0, 0.0, 0.0, -1.0, 0.0, height) if setup.duplex == "short" else mirror(width)
    return over.then(Matrix.moving(*setup.offset))


def behind(front: Matrix, size: Size, over: Matrix) -> Matrix:
    """The matrix for the back of a piece, given its front's and how the paper turns `over`.

    The piece's mirror and the paper's cancel out, so the artwork is never mirrored.
    """
    return mirror(size.width).then(front).then(over)


def back_page(placements: tuple[Placement, ...], footer: Strip | None, setup: Setup) -> Page:
    """A back page, with no marks since backs drift. Fronts are centred, so the same strip is free."""
    return Page(placements, (), footer and footer.transformed(Matrix.moving(*setup.offset)), None)
