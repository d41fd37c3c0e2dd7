# Nothing runs along the cut, so a back that drifts in the printer still looks right.
let:
  emblem: "{{ 'on-' ~ item.suit.id if low_ink else 'on-dark' }}"
  edge: "{{ 'on-' ~ item.suit.id if low_ink else 'none' }}"

draw:
  - {type: rect, fill: "{{ item.suit.id }}-ground"}
  - type: image
    src: bundled:zombie-cinema/art/rays.svg
    fit: cover
    color: "{{ item.suit.id }}-rays"
  - type: text
    area: {left: 7mm, right: 7mm, top: 9mm, height: 13mm}
    style: centered
    size: 19pt
    color: "on-{{ item.suit.id }}"
    text: "{{ game.title }}"
  - type: ellipse
    area: {center: 50%, width: 40mm, middle: 50%, height: 40mm}
    fill: dark-ground
    stroke: "{{ edge }}"
    stroke_width: 1pt
  - type: ellipse             # marquee bulbs
    area: {center: 50%, width: 35.4mm, middle: 50%, height: 35.4mm}
    stroke: "{{ emblem }}"
    stroke_width: 1.4mm
    dash: 0.01mm 3.961mm
    corners: round
  - type: image
    area: {center: 50%, width: 22mm, middle: 50%, height: 22mm}
    src: "bundled:zombie-cinema/art/suits/{{ item.suit.id }}.svg"
    color: "{{ emblem }}"
  - type: text
    area: {left: 12mm, right: 12mm, bottom: 10mm, height: 10mm}
    style: centered
    size: 14pt
    tracking: 0.14
    padding: 0.5mm 2mm
    radius: 1.2mm
    fill: dark-ground
    stroke: "{{ edge }}"
    stroke_width: 1pt
    color: "{{ emblem }}"
    text: "{{ item.suit.name }}"
