# A ticket: the suit's band, the picture and the prompt, and the question on the stub.
let:
  on_suit: "on-{{ item.suit.id }}"

draw:
  - {type: rect, fill: pale-ground}
  - type: rect
    area: {top: 0mm, height: 18mm}
    fill: "{{ item.suit.id }}-ground"
  - {type: line, if: low_ink, area: {top: 17.6mm, height: 0mm}, stroke: "{{ on_suit }}", stroke_width: 1.4pt}
  - type: image
    area: {end: 4.5mm, width: 10mm, top: 5.2mm, height: 10mm}
    src: "bundled:zombie-cinema/art/suits/{{ item.suit.id }}.svg"
    color: "{{ on_suit }}"
  - type: text
    area: {start: 5mm, end: 16mm, top: 4.2mm, height: 4.2mm}
    style: display
    bold: false
    size: 8pt
    tracking: 0.16
    color: "{{ on_suit }}"
    text: "{{ item.suit.name }}"
  - type: text
    area: {start: 5mm, end: 16mm, top: 8.4mm, height: 8mm}
    style: display
    size: 17pt
    tracking: 0
    color: "{{ on_suit }}"
    text: "{{ item.title }}"
  - type: image
    area: {left: 5mm, right: 5mm, top: 20mm, height: 32mm}
    src: "bundled:zombie-cinema/art/cards/{{ item.id }}.svg"
  - type: text
    area: {left: 4.5mm, right: 4.5mm, top: 52.8mm, height: 17.6mm}
    style: prose
    size: 9pt
    align: center
    valign: middle
    text: "{{ item.text }}"
  - type: rect
    area: {top: 72mm, bottom: 0mm}
    fill: dark-ground
  - type: line                # the perforation
    area: {top: 72mm, height: 0mm}
    stroke: "{{ on_suit if low_ink else 'pale-ground' }}"
    stroke_width: "{{ 0.9 if low_ink else 1.7 }}mm"
    dash: 0.01mm 3.15mm
    corners: round
  - type: text
    area: {left: 9mm, right: 9mm, top: 74mm, bottom: 4.3mm}
    style: prose
    bold: true
    size: 10.5pt
    leading: 1.15
    color: on-dark
    align: center
    valign: middle
    text: "{{ item.question }}"
