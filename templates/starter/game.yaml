# A small, complete game. Change anything, then run: punchboard build
format: 1
title: Pond Hop
language: en
version: "0.1"                # printed in the sheets' footers
description: A ten-minute race across a pond, for two to four frogs.

palette:                      # templates use these names; an SVG colour that equals one follows it
  deep: {color: "#14505c", low_ink: "#e3f1f1"}      # low_ink is the colour for --low-ink
  on-deep: {color: white, low_ink: "#14505c"}
  water: {color: "#bfe3e0", low_ink: white}
  ripple: {color: "#8cc7c4", low_ink: "#c9e4e2"}
  sand: {color: "#fbf3dc", low_ink: white}
  leaf: {color: "#6fb35f", low_ink: "#cfe8c6"}
  heading: "#14505d"
  sun: "#f4b942"
  petal: "#f08fa8"
  sky: "#7fb6ee"

icons:                        # :fly: prints this picture, in any text that has markup
  fly: art/fly.svg
  lily: art/lily.svg

styles:                       # shared by every template; text shrinks to min_size if it must
  big: {font: display, size: 20pt, min_size: 10pt, color: on-deep, align: center, valign: middle}

labels:                       # words that templates print, kept here for translators
  start: Start
  finish: Finish

components:                   # each becomes a PDF of its name
  cards:
    kind: deck
    title: Cards
    size: poker               # or "63mm x 88mm"
    data: cards.csv           # YAML, CSV, TSV, XLSX or ODS
    copies: qty               # the column that says how many of each
    translate: [title, text]  # the columns that hold words
    front: card-front.yaml
    back: card-back.yaml

  board:
    kind: board
    title: Board
    size: 180mm x 230mm       # a board larger than the paper is split into tiles
    data:                     # short data can stand right here: the pads that hold something
      - {id: "3", holds: fly}
      - {id: "5", holds: lily}
      - {id: "7", holds: fly}
      - {id: "10", holds: lily}
      - {id: "12", holds: fly}
      - {id: "15", holds: lily}
      - {id: "17", holds: fly}
    fields:
      holds: [fly, lily]      # any other word is an error
    front: board.yaml

  tokens:
    kind: tokens
    title: Frogs and flies
    size: 22mm
    shape: circle
    copies: qty
    data:
      - {id: frog-1, picture: frog, color: sun, mark: "1"}
      - {id: frog-2, picture: frog, color: petal, mark: "2"}
      - {id: frog-3, picture: frog, color: sky, mark: "3"}
      - {id: frog-4, picture: frog, color: sand, mark: "4"}
      - {id: fly, picture: fly, color: water, qty: 8}
    front: token.yaml

  rules:
    kind: leaflet
    title: Rules
    data: rules.yaml
    template: leaflet.yaml
