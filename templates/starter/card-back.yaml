# The back of each card. Nothing runs along the edge, so a printer's drift does not show.
draw:
  - {type: rect, fill: deep}
  - type: ellipse
    for: width in [42, 50]
    area: {center: 50%, width: "{{ width }}mm", middle: 36mm, height: "{{ width }}mm"}
    stroke: ripple
  - {type: image, area: {center: 50%, width: 35mm, middle: 36mm, height: 35mm}, src: art/pad.svg}
  - {type: image, area: {center: 50%, width: 24mm, middle: 35mm, height: 24mm}, src: art/lily.svg}
  - {type: text, area: {left: 6mm, right: 6mm, top: 65mm, height: 14mm}, style: big, size: 24pt, text: "{{ game.title }}"}
