"""A sheet of paper in the hand, modelled apart from the code that plans it."""

import math
from itertools import combinations

from punchboard.geometry import MM, Rect, Size
from punchboard.impose.plan import Setup


def mm(width, height):
    return Size(width * MM, height * MM)


A4, LETTER, A3, LEGAL = mm(210, 297), mm(215.9, 279.4), mm(297, 420), mm(215.9, 355.6)


def setup(paper=A4, bleed=3, duplex="long", margin=5, offset=(0, 0)):
    return Setup(paper, margin * MM, bleed * MM, duplex, offset)


def random_setup(rng):
    return setup(
        rng.choice([A4, LETTER, A3, LEGAL, mm(210, 148)]),
        rng.choice([0, 0, 0.5, 1.5, 3, 3, 6]),
        rng.choice(["long", "short", "fold", "none"]),
        rng.choice([0, 3, 5, 5, 12]),
        rng.choice([(0, 0), (rng.uniform(-5, 5), rng.uniform(-5, 5))]),
    )


def same(one, other):
    return math.dist(one, other) < 1e-4


def half_turn(point, start, end):
    """Where a point of the paper lands when it swings over a hinge from `start` to `end`."""
    p, a, b = complex(*point), complex(*start), complex(*end)
    landed = a + (b - a) * ((p - a) / (b - a)).conjugate()
    return landed.real, landed.imag


def through_the_paper(point, printer):
    """The spot on the front that lies behind a back page's point, on a printer that needs the offset."""
    width, height = printer.paper
    hinge = {"long": ((width / 2, 0), (width / 2, 1)), "short": ((0, height / 2), (1, height / 2))}
    return half_turn((point[0] - printer.offset[0], point[1] - printer.offset[1]), *hinge[printer.duplex])


def assert_backs_onto(front, back, size, carry):
    """Turned like a page, a piece shows its back's top left corner behind its front's top right."""
    for x, y in [(0, 0), (size.width, 0), (0, size.height)]:
        assert same(carry(back.matrix.apply(x, y)), front.matrix.apply(size.width - x, y))


def assert_rigid(matrix):
    assert same((matrix.a, matrix.b), (matrix.d, -matrix.c))
    assert math.isclose(math.hypot(matrix.a, matrix.b), 1)


def painted(placement):
    return placement.matrix.bounds(placement.clip)


def strip_box(strip):
    return strip.matrix.bounds(Rect(0, 0, *strip.size))


def mark_box(mark):
    xs, ys = zip(mark.start, mark.end, strict=True)
    return Rect.between(min(xs), min(ys), max(xs), max(ys))


def touches(mark, box):
    return mark_box(mark).grown(0.1).intersection(box) is not None


def assert_tidy(page, printer, offset=(0, 0)):
    """All lies inside the margin, nothing is scaled, and bleeds, strips and marks keep off each other."""
    area = Rect(0, 0, *printer.paper).grown(-printer.margin).moved(*offset)
    strips = [page.footer, page.ruler, *(label.strip for label in page.labels if label.role == "trim")]
    strips = [strip for strip in strips if strip]
    for item in (*page.placements, *strips):
        assert_rigid(item.matrix)
    boxes = [*map(painted, page.placements), *map(strip_box, strips)]
    assert all(area.contains(box) for box in (*boxes, *map(mark_box, page.marks)))
    assert not any(one.intersection(other) for one, other in combinations(boxes, 2))
    assert not any(touches(mark, box) for box in map(strip_box, strips) for mark in page.marks)
    assert all(strip.size.height > 2.599 * MM for strip in strips)
    if page.ruler:
        assert page.ruler.size.width >= 53 * MM
        assert page.ruler.size.height < 5.001 * MM
