# The front of each card. {{ item.title }} prints the column "title" of cards.csv.
draw:                         # painted in order
  - type: rect                # no area: the whole card, and on into the bleed
    fill: sand
  - type: rect
    area: {top: 0mm, height: 60mm}
    fill: water
  - type: rect
    area: {top: 0mm, height: 17mm}
    fill: deep
  - type: text                # an area is measured inward from the card's edges
    area: {left: 16mm, right: 16mm, top: 4mm, height: 11mm}
    style: big
    text: "{{ item.title }}"
  - type: text
    if: item.steps            # drawn only where the cell is filled
    area: {start: 4.5mm, width: 10mm, top: 4.5mm, height: 10mm}
    style: big
    size: 16pt
    color: black
    fill: sun
    radius: 5mm
    text: "{{ item.steps }}"
  - type: ellipse
    for: width in [38, 52]    # one ring for each width
    area: {center: 50%, width: "{{ width }}mm", middle: 48mm, height: "{{ width / 3 }}mm"}
    stroke: ripple
    stroke_width: 1.5pt
  - type: image
    area: {center: 50%, width: 36mm, top: 19mm, height: 36mm}
    src: "art/{{ item.picture }}.svg"
  - type: text
    area: {left: 6mm, right: 6mm, top: 62mm, bottom: 5mm}
    markup: true              # reads **bold**, *italic* and :fly:
    size: 12pt
    min_size: 8pt
    align: center
    valign: middle
    hyphenate: false
    text: "{{ item.text }}"
