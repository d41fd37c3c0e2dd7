let: {shift: 2}
parts:
  pip: [{type: ellipse, fill: sea, opacity: 0.5}]
draw:
  - {type: rect, area: {top: 0mm, height: 4mm}, fill: sea, radius: 1mm}
  - {type: line, area: {start: 6mm, end: 6mm, top: 6mm, height: 0mm}, stroke: red, stroke_width: 1pt, dash: 2mm 1mm, corners: round}
  - {type: path, area: {center: 50%, width: 9mm, middle: 12mm, height: 9mm}, d: M0 0H9L4 9Z, view_box: 0 0 9 9, mirror: true, fill: red, rotate: 10}
  - type: text
    area: {left: 6mm, right: 6mm, top: 18mm, height: 14mm}
    text: "**{{ item.title }}** GOLD {{ label('coins', count=item.total) }}"
    style: small
    markup: true
    font: text
    leading: 1.3
    color: black
    align: center
    valign: middle
    bold: false
    italic: false
    case: none
    tracking: 0.01
    hyphenate: true
    max_lines: 3
    padding: 1mm
  - {type: text, area: {left: 6mm, width: 20mm, top: 33mm, height: 14mm}, text: "{{ item.tags }}", list: bullet, marker_color: red, space_before: 1pt, space_after: 1pt}
  - {type: image, area: {left: 30mm, width: 12mm, top: 33mm, height: 12mm}, src: art.svg, fit: cover, bleed: 1mm, recolor: {"#000000": red}}
  - type: group
    area: {left: 6mm, right: 6mm, bottom: 6mm, height: 9mm}
    stack: row
    gap: "{{ shift }}mm"
    justify: center
    clip: true
    draw:
      - {type: part, name: pip, for: pip in item.pips, if: pip.twice < 9, let: {n: "{{ pip.n }}"}, area: {width: 5mm}}
      - {type: text, text: "{{ number }}", area: {width: auto}}
