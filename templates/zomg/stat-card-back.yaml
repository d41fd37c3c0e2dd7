# The back of every survivor's card, for the jumbo size: the turn, the actions and their costs.
include: [bundled:zomg/actions.yaml]

draw:
  - {type: rect, fill: page}
  - {type: rect, area: {top: 0mm, height: 15mm}, fill: hazard}
  - {type: part, name: horde, area: {end: 0mm, width: 44mm, top: 1.5mm, height: 13.5mm}}
  - {type: text, area: {start: 4.5mm, width: 39mm, top: 4.6mm, height: 10mm}, style: heading, bold: true, size: 29pt, text: "{{ game.title }}"}
  - {type: rect, area: {top: 14.8mm, height: "{{ 0.5 if low_ink else 1.2 }}mm"}, fill: ink}

  - type: group
    area: {start: 4.5mm, end: 4.5mm, top: 17mm, bottom: 15.3mm}
    stack: column
    gap: 0.8mm
    justify: spread
    draw:
      - {type: text, area: {height: 4.4mm}, style: section, text: "{{ label('turn') }}"}
      - type: text
        area: {height: auto}
        style: body
        list: number
        space_after: 0.3mm
        text:
          - "{{ label('turn_test') }}"
          - "{{ label('turn_bravery', least=lookup('rulings', 'turn-bravery').least) }}"
          - "{{ label('turn_spend') }}"
          - "{{ label('turn_zombies') }}"
      - {type: part, name: actions, area: {height: 46mm}}
      - {type: text, area: {height: 4.4mm}, style: section, text: "{{ label('attacks') }}"}
      - type: text
        area: {height: auto}
        style: body
        text: "{{ label('attack_knockback') }}"
      - type: text
        area: {height: auto}
        style: body
        text: >-
          :house: {{ label('ruling_or_less' if constants.equal_roll_succeeds else 'ruling_under') }}
          :house: {{ label('ruling_round_up' if lookup('rulings', 'half-strength').round_up else 'ruling_round_down') }}

  - {type: rect, area: {bottom: 0mm, height: 14.5mm}, fill: dark}
  - {type: rect, if: low_ink, area: {bottom: 14.3mm, height: 0.3mm}, fill: outline}
  - type: group
    area: {start: 4.5mm, end: 4.5mm, bottom: 3.7mm, height: 10mm}
    stack: column
    justify: center
    draw:
      - {type: text, area: {height: auto}, style: body, size: 8pt, color: accent_on_dark, text: "{{ label('house_key') }}"}
      - {type: text, area: {height: auto}, style: body, size: 8pt, color: on_dark, text: "{{ label('credit') }}"}
