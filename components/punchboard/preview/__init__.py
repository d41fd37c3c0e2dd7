"""A local page that shows a game, and redraws it on every save."""
