"""Reads an SVG or a picture file as paths or pixels."""
