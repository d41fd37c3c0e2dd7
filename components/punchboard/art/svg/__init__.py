"""Reads SVG as vector drawing operations. Whatever would show but cannot be drawn is an error."""
