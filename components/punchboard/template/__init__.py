"""A template and an item in, elements with their Jinja resolved out."""
