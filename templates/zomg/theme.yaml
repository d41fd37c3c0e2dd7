palette:
  # The art's four colours. They come first, so that the pictures take these and no others.
  ink: "#1d1f17"
  art_olive: "#4f5a2a"
  art_light: "#f4f1e4"
  art_yellow: "#f5c211"

  # The smallest type is pure black, which a press prints with one plate.
  small_print: "#000000"
  page: "#f4f1e4"
  panel: "#ffffff"
  panel_shade: "#e2e0c8"
  rule: "#a9ac8a"
  dark: "#1d1f17"
  on_dark: "#f4f1e4"
  accent_on_dark: "#f5c211"
  field: "#4f5a2a"
  on_field: "#f4f1e4"
  hazard: "#f5c211"
  hazard_stripe: "#1d1f17"
  # The range ruler, from effective range outward.
  band_0: "#f5c211"
  band_1: "#f9da6c"
  band_2: "#fcecb4"
  band_3: "#fef8e2"

icons:
  house: {src: bundled:zomg/art/icons/house.svg, tint: true}
  wound: {src: bundled:zomg/art/icons/wound.svg, tint: true}
  kill: {src: bundled:zomg/art/icons/kill.svg, tint: true}
  knockback: {src: bundled:zomg/art/icons/knockback.svg, tint: true}
  move: {src: bundled:zomg/art/icons/move.svg, tint: true}

styles:
  body: {font: text, size: 8.5pt, min_size: 8pt, leading: 1.12, color: ink, markup: true}
  caption: {font: text, size: 8pt, min_size: 7pt, leading: 1, color: small_print, align: center, valign: middle}
  heading: {font: display, size: 11pt, min_size: 8pt, leading: 1, color: ink, case: upper, tracking: 0.03, valign: middle, hyphenate: false}
  figure: {font: display, bold: true, size: 16pt, min_size: 8pt, leading: 1, color: ink, align: center, valign: middle, max_lines: 1}

parts:
  # Hazard tape, for an area that runs from edge to edge.
  tape:
    - {type: rect, fill: hazard}
    - type: image
      area: {left: -6mm, right: -6mm, top: 0mm, bottom: 0mm}
      src: bundled:zomg/art/hazard.svg
      fit: cover
      color: hazard_stripe
