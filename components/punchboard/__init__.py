"""Turns a tabletop game written as YAML into print-ready PDFs.

The names exported here are the whole Python API. Every module below is internal.
"""

from punchboard.api import Game, build, check, load
from punchboard.builder.options import Options
from punchboard.builder.outputs import BuiltFile, Report
from punchboard.problems import GameError, Place, Problem, UsageError

__all__ = [
    "BuiltFile",
    "Game",
    "GameError",
    "Options",
    "Place",
    "Problem",
    "Report",
    "UsageError",
    "build",
    "check",
    "load",
]
