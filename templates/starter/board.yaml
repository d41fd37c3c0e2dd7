# The board: twenty pads that wind from the bottom to the top, in four rows of five.
parts:                        # a part is a drawing to use again
  bank:
    - {type: rect, fill: deep}
    - {type: text, area: {left: 10mm, right: 10mm, top: 6mm, bottom: 6mm}, style: big, size: 30pt, text: "{{ words }}"}

draw:
  - {type: rect, fill: water}
  - type: path                # SVG path data, in millimetres
    d: M24 204 V178 H156 V136 H24 V94 H156 V52 H24 V26
    stroke: heading
    stroke_width: 2.5pt
    dash: 1.5mm 1.2mm
  - {type: part, name: bank, area: {top: 0mm, height: 28mm}, let: {words: "{{ label('finish') }}"}}
  - {type: part, name: bank, area: {bottom: 0mm, height: 28mm}, let: {words: "{{ label('start') }}"}}
  - type: group
    for: n in range(20)
    let:                      # values for this group and all that is in it
      row: "{{ n // 5 }}"
      column: "{{ n % 5 if (n // 5) is even else 4 - n % 5 }}"
    area: {center: "{{ 24 + 33 * column }}mm", width: 29mm, middle: "{{ 178 - 42 * row }}mm", height: 29mm}
    draw:
      - {type: image, src: art/pad.svg}
      - type: image
        for: pad in items     # the board's data, in game.yaml
        if: pad.id == (n + 1) | string
        area: {center: 50%, width: 18mm, top: 2.5mm, height: 18mm}
        src: "art/{{ pad.holds }}.svg"
      - {type: text, area: {bottom: 2mm, height: 7mm}, style: big, size: 13pt, color: black, text: "{{ n + 1 }}"}
