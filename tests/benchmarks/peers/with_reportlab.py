"""The deck in hand-written reportlab code. Arguments: the game's folder, the fonts' folder, the PDF."""

import sys
from pathlib import Path
from xml.sax.saxutils import escape

import yaml
from reportlab.graphics import renderPDF
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph
from svglib.svglib import svg2rlg

game, fonts, out = map(Path, sys.argv[1:])
WIDTH, HEIGHT = 69.5 * mm, 94.9 * mm
for name in ("text", "bold", "display"):
    pdfmetrics.registerFont(TTFont(name, fonts / f"{name}.ttf"))
pdfmetrics.registerFontFamily("text", normal="text", bold="bold")
style = ParagraphStyle("body", fontName="text", fontSize=9, leading=10.8)
canvas = Canvas(str(out), (297 * mm, 210 * mm), initialFontName="text")

icon = svg2rlg(game / "icon.svg")
canvas.beginForm("icon")
canvas.scale(18 * mm / icon.width, 18 * mm / icon.height)
renderPDF.draw(icon, canvas, 0, 0)
canvas.endForm()


def ground(color, bottom=0):
    canvas.setFillColor(color)
    canvas.rect(0, bottom, WIDTH, HEIGHT - bottom, stroke=0, fill=1)


def title(words, size, y):
    canvas.setFillColor("white")
    canvas.setFont("display", size)
    canvas.drawCentredString(WIDTH / 2, y, words)


def front(card):
    ground("#f4efe2")
    ground(card["color"], HEIGHT - 19 * mm)
    title(card["title"], 13, HEIGHT - 14 * mm)
    before, bold, after = map(escape, card["text"].split("**"))
    paragraph = Paragraph(f"{before}<b>{bold}</b>{after}", style)
    paragraph.drawOn(canvas, 8 * mm, HEIGHT - 43 * mm - paragraph.wrap(53.5 * mm, HEIGHT)[1])
    canvas.setFillColor("black")
    canvas.setFont("text", 8)
    canvas.drawRightString(WIDTH - 8 * mm, 9 * mm, str(card["number"]))
    canvas.translate(25.75 * mm, HEIGHT - 40 * mm)
    canvas.doForm("icon")


canvas.beginForm("back")
ground("#1f5673")
title("BENCHMARK", 20, HEIGHT / 2)
canvas.endForm()

xs = [9.5 * mm + column * WIDTH + x for column in range(4) for x in (3 * mm, WIDTH - 3 * mm)]
ys = [10.1 * mm + row * HEIGHT + y for row in range(2) for y in (3 * mm, HEIGHT - 3 * mm)]
marks = [(x, y * mm, x, (y + 5) * mm) for x in xs for y in (5, 200)]
marks += [(x * mm, y, (x + 4) * mm, y) for y in ys for x in (5, 288)]

cards = yaml.load((game / "cards.yaml").read_bytes(), yaml.CSafeLoader)
for start in range(0, len(cards), 8):
    for side in ("front", "back"):
        for index, card in enumerate(cards[start : start + 8]):
            row, column = divmod(index, 4)
            canvas.saveState()
            canvas.translate(
                9.5 * mm + (column if side == "front" else 3 - column) * WIDTH, 105 * mm - row * HEIGHT
            )
            front(card) if side == "front" else canvas.doForm("back")
            canvas.restoreState()
        if side == "front":
            canvas.setLineWidth(0.35)
            canvas.lines(marks)
        canvas.showPage()
canvas.save()
