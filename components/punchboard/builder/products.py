"""What the target makes of each component: whether at all, with what bleed, and in which of its sizes."""

from punchboard.builder.settings import Settings
from punchboard.game.model import Component
from punchboard.geometry import MM, Size
from punchboard.kinds import all_kinds
from punchboard.kinds.piece import Piece
from punchboard.kinds.studio import Conditions
from punchboard.problems import error
from punchboard.profiles.model import Product, Profile

_SAME = 0.05 * MM


def conditions_for(component: Component, settings: Settings) -> Conditions:
    profile, imposition = settings.profile, all_kinds()[component.kind].imposition
    if profile.output == "sheets":
        return Conditions(profile.bleed, settings.paper, rim=settings.margin)
    offered = _offered(profile, component)
    bleed, paper = profile.bleed, settings.paper
    if offered and imposition == "sheet":
        # A leaflet has no size of its own, so it takes the vendor's.
        offered = [min(offered, key=lambda product: _apart(product.size, paper))]
        paper = Size(*sorted(offered[0].size))
    if offered and offered[0].bleed is not None:
        bleed = offered[0].bleed
    wraps = imposition == "tiles" and profile.output == "pdf" and not offered
    return Conditions(bleed, paper, wrap=(profile.wrap or bleed) if wraps else None)


def product_for(component: Component, piece: Piece, profile: Profile) -> Product | None:
    """None where the target makes any size. A size that it lacks is an error: nothing is stretched."""
    offered, size = _offered(profile, component), piece.front.size
    if not offered or component.kind in (profile.kinds or ()):
        return None
    nearest = min(offered, key=lambda product: _apart(product.size, size))
    if _apart(nearest.size, size) <= _SAME:
        return nearest
    written = component.settings.get("size")
    width, height = (f"{round(side / MM, 2):g}mm" for side in nearest.size)
    raise error(
        written.place if written else component.place,
        f'{profile.title} does not make a {component.kind} of {size}, the size of "{component.name}"',
        f"the nearest is {nearest.name}: write size: {width} x {height}, or leave it out with --only",
    )


def _offered(profile: Profile, component: Component) -> list[Product]:
    return [product for product in profile.products if product.kind == component.kind]


def _apart(one: Size, other: Size) -> float:
    """How much two sizes differ, whichever way up they are."""
    return sum(abs(a - b) for a, b in zip(sorted(one), sorted(other), strict=True))
