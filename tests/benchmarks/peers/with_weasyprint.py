"""The deck in WeasyPrint. Arguments: the game's folder, the fonts' folder, the PDF."""

import sys
from html import escape
from pathlib import Path

import weasyprint
import yaml

game, fonts, out = map(Path, sys.argv[1:])
STYLE = f"""
@font-face {{font-family: text; src: url({(fonts / "text.ttf").as_uri()})}}
@font-face {{font-family: text; font-weight: bold; src: url({(fonts / "bold.ttf").as_uri()})}}
@font-face {{font-family: display; font-weight: bold; src: url({(fonts / "display.ttf").as_uri()})}}
@page {{size: 297mm 210mm; margin: 0}}
body {{margin: 0; font: 9pt/1.2 text}}
section {{position: relative; height: 209mm; break-before: page}}
section * {{position: absolute; margin: 0}}
section b {{position: static}}
div {{width: 69.5mm; height: 94.9mm; background: #f4efe2}}
h1 {{width: 100%; padding-top: 5mm; font: bold 13pt/14mm display; color: white; text-align: center}}
.back {{background: #1f5673; font: bold 20pt/94.9mm display; color: white; text-align: center}}
img {{left: 25.75mm; top: 22mm; width: 18mm}}
p {{left: 8mm; top: 43mm; width: 53.5mm}}
small {{right: 8mm; bottom: 8mm; font-size: 8pt}}
i {{background: black}}
"""


def at(column, row):
    return f'style="left: {9.5 + column * 69.5}mm; top: {10.1 + row * 94.9}mm"'


def mark(x, y, width, height):
    return f'<i style="left: {x}mm; top: {y}mm; width: {width}mm; height: {height}mm"></i>'


def front(card, index):
    before, bold, after = map(escape, card["text"].split("**"))
    return (
        f'<div {at(index % 4, index // 4)}><h1 style="background: {card["color"]}">'
        f"{escape(card['title'])}</h1>"
        f'<img src="icon.svg"><p>{before}<b>{bold}</b>{after}</p><small>{card["number"]}</small></div>'
    )


marks = [mark(9.5 + c * 69.5 + x, y, 0.12, 5) for c in range(4) for x in (3, 66.5) for y in (5, 200)]
marks += [mark(x, 10.1 + r * 94.9 + y, 4, 0.12) for r in range(2) for y in (3, 91.9) for x in (5, 288)]
cards = yaml.load((game / "cards.yaml").read_bytes(), yaml.CSafeLoader)
pages = []
for start in range(0, len(cards), 8):
    sheet = cards[start : start + 8]
    pages.append([*(front(card, index) for index, card in enumerate(sheet)), *marks])
    pages.append([f'<div class="back" {at(3 - i % 4, i // 4)}>BENCHMARK</div>' for i in range(len(sheet))])
body = "".join(f"<section>{''.join(page)}</section>" for page in pages)
weasyprint.HTML(string=f"<style>{STYLE}</style>{body}", base_url=f"{game}/").write_pdf(out)
