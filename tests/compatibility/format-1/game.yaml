# A game of format 1, frozen: never edit it. It has every kind, element and key, and a translation.
format: 1
title: Sampler
language: en
version: "1"
description: A little of everything.
credits: Anyone
needs: [A die]
glossary: {coin: Money}
labels:
  coins: {one: "{count} coin", other: "{count} coins"}
constants: {base: "2"}
palette:
  sea: {color: "#1f5673", low_ink: white, cmyk: [90, 50, 30, 20]}
icons:
  coin: {src: art.svg, tint: true}
icon_words: {GOLD: coin}
styles:
  small: {size: 8pt, min_size: 7pt}
tables:
  suits: {data: [{id: sun, power: 1}], fields: {power: integer}}
components:
  cards:
    kind: deck
    title: Cards
    stock: card
    size: poker
    data: cards.csv
    encoding: utf-8
    id: id
    copies: qty
    blanks: 0
    translate: [title]
    fields:
      cost: {type: integer, default: 1, required: true}
      suit: {table: suits}
      tags: {choices: [a, b], list: true, at_most: 2}
    computed:
      total: item.cost + constants.base + item.suit.power
      pips: {for: n in range(item.cost), computed: {twice: n * 2}}
    front: front.yaml
    back: plain.yaml
  board: {kind: board, size: 300mm x 120mm, front: plain.yaml, back: plain.yaml, wrap: 10mm, folds: [{left: 50%}]}
  chips: {kind: tokens, size: 20mm, shape: hexagon, data: [{id: chip}], front: plain.yaml, back: plain.yaml}
  pawns: {kind: standees, size: 20mm x 30mm, base: 10mm, data: [{id: pawn}], front: plain.yaml}
  box: {kind: box, holds: cards, thickness: 0.3mm, clearance: 1mm, front: plain.yaml, side: plain.yaml, top: plain.yaml}
  rules: {kind: leaflet, fold: z, data: rules.yaml, template: leaflet.yaml}
