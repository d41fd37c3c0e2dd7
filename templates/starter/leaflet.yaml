# The look of the rules.
include: bundled:common/leaflet.yaml    # ready styles for lists, tables and captions

styles:
  heading: {font: display, size: 170%, color: heading, stroke: sun, stroke_width: 1.5pt, padding: 1mm 0mm, space_before: 120%, space_after: 60%}

flow:                         # the type is as large as fits, within this range
  size: 13pt
  min_size: 8pt
  area: {left: 10mm, right: 10mm, top: 14mm, bottom: 12mm}

panels:
  1:                          # the cover
    flow: none
    draw:
      - {type: rect, fill: deep}
      - {type: text, area: {left: 10mm, right: 10mm, top: 25mm, height: 35mm}, style: big, size: 46pt, text: "{{ game.title }}"}
      - {type: image, area: {center: 50%, width: 72mm, top: 68mm, height: 72mm}, src: art/pad.svg}
      - {type: image, area: {center: 50%, width: 50mm, top: 76mm, height: 50mm}, src: art/frog.svg}
      - type: text
        area: {left: 14mm, right: 14mm, top: 150mm, height: 30mm}
        style: big
        font: text
        size: 15pt
        hyphenate: false
        text: "{{ game.description }}"
