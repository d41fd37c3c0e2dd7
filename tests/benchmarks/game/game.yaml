format: 1
title: BENCHMARK
components:
  cards:
    kind: deck
    size: poker
    data: cards.yaml
    front: front.yaml
    back: back.yaml
