"""Finds what would go wrong in print, from frames and a target's thresholds."""
