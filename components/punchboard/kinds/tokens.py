"""Tokens: small flat pieces, whose size and shape may differ from item to item."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from punchboard.drawing import paths
from punchboard.game.expressions import Scope
from punchboard.game.model import Component, Item, KindKeys
from punchboard.geometry import Rect, Size
from punchboard.kinds.piece import Kind, Piece
from punchboard.kinds.sizes import parse_piece_size
from punchboard.kinds.studio import Studio, with_item
from punchboard.source.nodes import Scalar, one_of
from punchboard.template.plans import Plan

T = TypeVar("T")
SHAPES = ("rectangle", "circle", "hexagon")


def for_item(studio: Studio, written: Scalar, scope: Scope, parse: Callable[[str], T]) -> T:
    """The value of a component's key that may depend on the item."""
    return Scalar(studio.game.expressions.text(written)(scope), written.place).parsed(parse)


def sized_items(component: Component, studio: Studio) -> Iterator[tuple[Item, Size, Scope]]:
    written = component.settings.required_scalar("size", 'give a size such as 20mm or "25mm x 40mm"')
    for item in component.table.items:
        if item.copies and studio.wants(component, item):
            size = for_item(studio, written, with_item(studio.game.scope, item), parse_piece_size)
            yield item, size, with_item(studio.scope(component, size), item)


def token(
    component: Component, studio: Studio, item: Item, size: Size, scope: Scope, front: Plan, back: Plan | None
) -> Piece:
    written = component.settings.scalar("shape")
    shape = for_item(studio, written, scope, one_of(*SHAPES)) if written else "rectangle"
    faces = (
        studio.face(front, scope, size, item.name),
        studio.face(back, scope, size, item.name) if back else None,
    )
    return Piece(item.id, item.name, item.record.place, *faces, item.copies, _outline(shape, size))


def _outline(shape: str, size: Size) -> paths.Path | None:
    width, height = size
    if shape == "circle":
        return paths.ellipse(Rect(0.0, 0.0, width, height))
    if shape == "rectangle":
        return None
    corners = [(0.25, 0.0), (0.75, 0.0), (1.0, 0.5), (0.75, 1.0), (0.25, 1.0), (0.0, 0.5)]
    if height > width:
        corners = [(y, x) for x, y in corners]
    return paths.polyline(*((x * width, y * height) for x, y in corners), closed=True)


def make(component: Component, studio: Studio) -> list[Piece]:
    front, back = studio.required_plan(component, "front"), studio.plan(component, "back")
    return [token(component, studio, *sized, front, back) for sized in sized_items(component, studio)]


KIND = Kind(KindKeys(("size", "shape", "front", "back", "copies")), make, "grid")
