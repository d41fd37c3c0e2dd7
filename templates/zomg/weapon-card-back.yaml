# The back of every weapon card, for the poker size.
draw:
  - {type: rect, fill: hazard}
  - {type: image, if: not low_ink, area: {top: 0mm, height: 60mm}, src: bundled:zomg/art/rays.svg, fit: cover, color: rays}
  - {type: text, area: {start: 5mm, end: 5mm, top: 7mm, height: 20mm}, style: heading, bold: true, size: 48pt, align: center, text: "{{ game.title }}"}
  - {type: part, name: horde, area: {top: 29.5mm, height: 31mm}}
  - {type: rect, area: {top: 60mm, bottom: 0mm}, fill: dark}
  - {type: part, name: tape, area: {top: 62mm, height: 3mm}}
  - {type: text, area: {start: 5mm, end: 5mm, top: 68mm, height: 14mm}, style: heading, size: 22pt, align: center, color: accent_on_dark, text: "{{ label('weapon') }}"}
