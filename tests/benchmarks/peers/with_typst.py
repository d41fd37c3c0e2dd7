"""The deck in Typst. Arguments: the game's folder, the fonts' folder, the PDF."""

import sys
from pathlib import Path

import typst

game, fonts, out = sys.argv[1:]
source = Path(__file__).with_name("deck.typ").read_bytes()
typst.compile(source, output=out, root=game, font_paths=[fonts], ignore_system_fonts=True)
