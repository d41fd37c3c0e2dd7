# The look of a leaflet that names no template. Include it in your own to get these styles.
# In a leaflet's styles, % is of the body size.
styles:
  body: {markup: true, leading: 1.25, space_after: 45%}
  heading:
    font: display
    size: 150%
    case: upper
    hyphenate: false
    stroke: black
    stroke_width: 0.8pt
    padding: 0.4mm 0mm
    space_before: 120%
    space_after: 50%
  subheading: {markup: true, bold: true, size: 110%, hyphenate: false, space_before: 70%, space_after: 15%}
  list: {style: body, space_after: 25%}
  table: {markup: true, padding: 0.7mm 1.2mm, stroke: "#999999", space_before: 40%, space_after: 70%}
  table_header: {markup: true, bold: true, padding: 0.7mm 1.2mm, stroke: black, stroke_width: 0.8pt}
  caption: {markup: true, italic: true, align: center, space_before: 25%, space_after: 60%}

flow:
  size: 10pt
  min_size: 8pt
  area: {left: 8mm, right: 8mm, top: 9mm, bottom: 9mm}

panels:
  1:
    flow: {left: 8mm, right: 8mm, top: 46mm, bottom: 9mm}
    draw:
      - type: text
        area: {left: 8mm, right: "{{ [8, rim + 2] | max }}mm", top: "{{ [9, rim + 2] | max }}mm", height: 30mm}
        text: "{{ game.title }}"
        font: display
        size: 34pt
        min_size: 12pt
        leading: 1.1
        case: upper
        align: center
        valign: middle
