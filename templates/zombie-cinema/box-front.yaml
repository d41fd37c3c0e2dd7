# The title starts below the thumb notch, which takes 8mm from the top.
draw:
  - {type: rect, fill: accent-ground}   # the flaps take this colour, on which the fold lines show
  - {type: rect, fill: dark-ground}
  - type: text
    area: {left: 4mm, right: 4mm, top: 9.5mm, height: 11.5mm}
    style: box-title
    size: 25pt
    color: on-dark
    text: "{{ game.title }}"
  - type: text
    area: {left: 4mm, right: 4mm, top: 21mm, height: 4.6mm}
    style: centered
    bold: false
    case: none
    size: 10pt
    tracking: 0
    color: glow-on-dark
    text: "{{ label('tagline') }}"
  - type: group
    area: {top: 27mm, bottom: 9.5mm}
    clip: true
    draw:
      - {type: part, name: poster, area: {top: -4mm, bottom: 0mm}}
  - {type: line, if: low_ink, area: {bottom: 9.5mm, height: 0mm}, stroke: ink, stroke_width: 1.2pt}
  - type: text
    area: {left: 4mm, right: 4mm, bottom: 3.4mm, height: 4.6mm}
    style: centered
    size: 9pt
    tracking: 0
    color: on-dark
    text: "{{ label('box_players') }}"
