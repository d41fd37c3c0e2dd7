"""Frames in, frames in a target's inks out."""
