"""A board: one large piece, whose template sees all the items at once."""

from punchboard.game.model import Component, KindKeys
from punchboard.kinds.piece import Kind, Piece
from punchboard.kinds.sizes import parse_piece_size
from punchboard.kinds.studio import Studio


def make(component: Component, studio: Studio) -> list[Piece]:
    front, back = studio.required_plan(component, "front"), studio.plan(component, "back")
    size = component.settings.required_scalar("size", 'give a size such as "9in x 18in"').parsed(
        parse_piece_size
    )
    scope, name = studio.scope(component, size), f'"{component.name}"'
    faces = studio.face(front, scope, size, name), studio.face(back, scope, size, name) if back else None
    return [Piece(component.name, name, component.place, *faces)]


KIND = Kind(KindKeys(("size", "front", "back")), make, "tiles")
