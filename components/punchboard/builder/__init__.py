"""A game and options in, files out."""
