"""New games to edit: the starter, a copy of a bundled game, or a deck from a table."""
