"""Targets whose output is `pdf`: files for a factory or a print shop."""

from punchboard.builder.edition import Edition
from punchboard.builder.outputs import Delivery
from punchboard.builder.settings import Settings
from punchboard.colour.condition import read_condition
from punchboard.colour.inking import Inker
from punchboard.colour.separation import Separator
from punchboard.problems import Problems


def in_inks(edition: Edition, settings: Settings, problems: Problems) -> Edition:
    condition = read_condition(settings.colour_profile, settings.profile.standard)
    return edition.redrawn(Inker(Separator(condition, settings.profile.ink_limit)))


def deliver(edition: Edition, settings: Settings, problems: Problems) -> Delivery:
    return Delivery(())
