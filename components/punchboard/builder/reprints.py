"""Finds the pieces that differ from an earlier build's, for an errata pack."""

from punchboard.builder.edition import Edition
from punchboard.builder.settings import Settings


def changed_pieces(edition: Edition, settings: Settings) -> Edition:
    raise NotImplementedError
