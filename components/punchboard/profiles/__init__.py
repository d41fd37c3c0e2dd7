"""A target's data file in, its profile out: what it makes, and what it asks of a file."""
