draw:
  - {type: rect, fill: "#1f5673"}
  - {type: text, text: "{{ game.title }}", font: display, size: 20pt, color: white, align: center, valign: middle}
