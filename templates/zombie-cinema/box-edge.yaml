# A strip of film for the sides, the lid and the bottom.
draw:
  - {type: rect, fill: accent-ground}
  - type: part
    name: sprockets
    for: y in [1.1, piece.height - 2.4]
    let: {holes: "{{ (piece.width / 4.6) | int }}"}
    area: {left: 2mm, right: 2mm, top: "{{ y }}mm", height: 1.3mm}
  - type: text
    area: {left: 4mm, right: 4mm, top: 3.2mm, bottom: 3.2mm}
    style: spine
    size: 8.25pt
    tracking: 0.25
    color: on-accent
    text: "{{ game.title }}"
