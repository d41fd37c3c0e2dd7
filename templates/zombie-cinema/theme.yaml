# Colours are named for their jobs, so that an edition can change one job alone.
palette:
  # The pictures' colours come first: a colour in an SVG is the first entry that has its value.
  ink: "#17131a"
  art-pale: "#f1e6c8"
  art-red: "#b3201c"
  art-green: "#8fae3c"
  art-blue: "#3d6f8e"

  dark-ground: "#17131a"
  on-dark: "#f1e6c8"
  glow-on-dark: "#a9c94a"
  pale-ground: "#f1e6c8"
  text: "#17131a"
  accent: "#a81c19"           # headings and rules on a pale ground
  accent-ground: "#b3201c"
  on-accent: "#fbf5e4"
  backdrop: "#8f1917"
  backdrop-rays: "#741413"
  sprocket: "#f1e6c8"
  start-ground: "#a9c94a"
  on-start: "#17131a"

  # The sky behind the board's skylines, one for every two scenes.
  sky-1: "#e2dcb4"
  sky-2: "#e9cf90"
  sky-3: "#ebb56c"
  sky-4: "#e8934f"

  nature-ground: "#8fae3c"
  nature-rays: "#7b9a2e"
  on-nature: "#17131a"
  society-ground: "#356683"
  society-rays: "#2a546d"
  on-society: "#fbf5e4"
  disaster-ground: "#b3201c"
  disaster-rays: "#951a17"
  on-disaster: "#fbf5e4"

  player-red: "#e2483d"
  player-blue: "#4a9bdc"
  player-yellow: "#f6cb2f"
  player-green: "#35ad78"
  player-purple: "#a877d0"
  player-white: "#ffffff"

styles:
  display:
    font: display
    bold: true
    case: upper
    min_size: 8pt
    leading: 1.1
    tracking: 0.02
    hyphenate: false
    valign: middle
    color: text
  centered: {style: display, align: center}
  prose: {markup: true, size: 10pt, min_size: 8pt, leading: 1.22, color: text, hyphenate: false}

parts:
  # A row of sprocket holes that fills its area.
  sprockets:
    - type: group
      stack: row
      justify: spread
      draw:
        - {type: rect, for: hole in range(holes), area: {width: 2.6mm}, radius: 0.5mm, fill: sprocket}
