palette:
  # The art's four colours. They come first, so that the pictures take these and no others.
  ink: "#1d1f17"
  art_olive: {color: "#4f5a2a", low_ink: "#c3c99f"}
  art_light: {color: "#f4f1e4", low_ink: "#ffffff"}
  art_yellow: {color: "#f5c211", low_ink: "#fbe58f"}

  # The smallest type is pure black, which a press prints with one plate.
  small_print: "#000000"
  page: {color: "#f4f1e4", low_ink: "#ffffff"}
  panel: "#ffffff"
  panel_shade: {color: "#e2e0c8", low_ink: "#ffffff"}
  rule: "#a9ac8a"
  dark: {color: "#1d1f17", low_ink: "#ffffff"}
  on_dark: {color: "#f4f1e4", low_ink: "#1d1f17"}
  accent_on_dark: {color: "#f5c211", low_ink: "#4f5a2a"}
  field: {color: "#4f5a2a", low_ink: "#ffffff"}
  on_field: {color: "#f4f1e4", low_ink: "#3a4320"}
  hazard: {color: "#f5c211", low_ink: "#ffffff"}
  hazard_stripe: {color: "#1d1f17", low_ink: "#f5c211"}
  # The range ruler, from effective range outward.
  band_0: {color: "#f5c211", low_ink: "#fdf0bd"}
  band_1: {color: "#f9da6c", low_ink: "#fffae6"}
  band_2: {color: "#fcecb4", low_ink: "#ffffff"}
  band_3: {color: "#fef8e2", low_ink: "#ffffff"}
  house_ground: {color: "#efeedd", low_ink: "#ffffff"}
  rays: "#f9d548"
  olive: "#4f5a2a"
  # The light edition draws this line where the full one has a ground.
  outline: "#4f5a2a"
  red: "#b5281e"
  blue: "#1c5fa5"
  orange: "#d9690a"
  purple: "#6a3590"

icons:
  house: {src: bundled:zomg/art/icons/house.svg, tint: true}
  wound: {src: bundled:zomg/art/icons/wound.svg, tint: true}
  kill: {src: bundled:zomg/art/icons/kill.svg, tint: true}
  knockback: {src: bundled:zomg/art/icons/knockback.svg, tint: true}
  move: {src: bundled:zomg/art/icons/move.svg, tint: true}

styles:
  outlined: {stroke: "{{ 'outline' if low_ink else 'none' }}", stroke_width: 0.6pt}
  body: {font: text, size: 8.5pt, min_size: 8pt, leading: 1.12, color: ink, markup: true}
  caption: {font: text, size: 8pt, min_size: 7pt, leading: 1, color: small_print, align: center, valign: middle}
  heading: {font: display, size: 11pt, min_size: 8pt, leading: 1, color: ink, case: upper, tracking: 0.03, valign: middle, hyphenate: false}
  figure: {font: display, bold: true, size: 16pt, min_size: 8pt, leading: 1, color: ink, align: center, valign: middle, max_lines: 1}

parts:
  # The horde is a pale shadow in the light edition.
  horde:
    - {type: image, if: not low_ink, src: bundled:zomg/art/horde.svg, fit: cover, valign: top}
    - type: image
      if: low_ink
      src: bundled:zomg/art/horde.svg
      fit: cover
      valign: top
      recolor: {"#1d1f17": art_olive, "#4f5a2a": "#e9ebd9", "#f5c211": panel}
  # Hazard tape, for an area that runs from edge to edge.
  tape:
    - {type: rect, fill: hazard}
    - type: image
      area: {left: -6mm, right: -6mm, top: 0mm, bottom: 0mm}
      src: bundled:zomg/art/hazard.svg
      fit: cover
      color: hazard_stripe
