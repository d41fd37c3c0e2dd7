# A page of the script, over the skyline and the credits.
let:
  credit_height: "{{ 10.4 if game.credits | length < 100 else 23 }}"   # a translation adds lines of its own
  skyline_height: "{{ 17 if game.credits | length < 100 else 11 }}"

draw:
  - {type: rect, fill: pale-ground}
  - {type: rect, area: {top: 0mm, height: 13mm}, fill: dark-ground}
  - type: text
    area: {left: 4mm, right: 4mm, top: 3.4mm, height: 8mm}
    style: centered
    size: 17pt
    color: glow-on-dark
    text: "{{ label('box_heading') }}"
  - type: group
    area: {left: 4.5mm, right: 4.5mm, top: 14.5mm, bottom: "{{ credit_height + skyline_height + 5 }}mm"}
    stack: column
    justify: center
    gap: 1.3mm
    draw:
      - type: text
        for: line in range(1, 5)
        area: {height: auto}
        style: prose
        font: "{{ 'text' if loop.last else 'mono' }}"
        color: "{{ 'accent' if loop.last else 'text' }}"
        size: 9.5pt
        leading: 1.18
        text: "{{ label('box_line_' ~ line) }}"
  - type: image
    area: {bottom: "{{ credit_height + 4.6 }}mm", height: "{{ skyline_height }}mm"}
    src: bundled:zombie-cinema/art/board/scene-5.svg
    fit: cover
    valign: bottom
    recolor: {"#17131a": skyline}
  - {type: rect, area: {bottom: 0mm, height: "{{ credit_height + 4.8 }}mm"}, fill: dark-ground}
  - type: text
    area: {left: 3.6mm, right: 3.6mm, bottom: 3.4mm, height: "{{ credit_height }}mm"}
    style: credits
    text: "{{ game.credits }}"
