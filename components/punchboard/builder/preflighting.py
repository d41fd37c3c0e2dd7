"""Runs preflight over an edition's pieces."""

from punchboard.builder.edition import Edition
from punchboard.builder.settings import Settings
from punchboard.problems import Problems


def preflight(edition: Edition, settings: Settings, problems: Problems) -> None:
    pass
