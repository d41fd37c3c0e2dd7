# The back of every survivor's card, for the jumbo size: the turn, the actions and their costs.
styles:
  section: {style: heading, size: 10pt, color: on_field, fill: field, padding: 0mm 1.5mm}

draw:
  - {type: rect, fill: page}
  - {type: rect, area: {top: 0mm, height: 18mm}, fill: hazard}
  - {type: image, area: {end: 0mm, width: 44mm, top: 2.5mm, height: 15.5mm}, src: bundled:zomg/art/horde.svg, fit: cover, valign: top}
  - {type: text, area: {start: 4.5mm, width: 39mm, top: 4mm, height: 13mm}, style: heading, bold: true, size: 34pt, text: "{{ game.title }}"}
  - {type: rect, area: {top: 17.8mm, height: 1.2mm}, fill: dark}

  - type: group
    area: {start: 4.5mm, end: 4.5mm, top: 20.5mm, bottom: 16mm}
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
  - type: group
    area: {start: 4.5mm, end: 4.5mm, bottom: 3.7mm, height: 10mm}
    stack: column
    justify: center
    draw:
      - {type: text, area: {height: auto}, style: body, size: 8pt, color: accent_on_dark, text: "{{ label('house_key') }}"}
      - {type: text, area: {height: auto}, style: body, size: 8pt, color: on_dark, text: "{{ label('credit') }}"}

parts:
  actions:
    - type: group
      stack: column
      draw:
        - type: group
          area: {height: 4.4mm}
          fill: field
          draw:
            - {type: text, area: {start: 0mm, width: 50%}, style: section, fill: none, text: "{{ label('actions') }}"}
            - {type: text, area: {end: 0mm, width: 50%}, style: section, fill: none, align: end, text: "{{ label('cost') }}"}
        - type: group
          for: action in tables.actions
          fill: "{{ 'panel' if loop.index is odd else 'panel_shade' }}"
          draw:
            - {type: image, area: {start: 1mm, width: 4.6mm}, src: "bundled:zomg/art/icons/{{ action.id }}.svg"}
            - type: text
              area: {start: 7mm, end: 8.6mm}
              style: body
              leading: 1.05
              valign: middle
              text: >-
                {{ ':house: ' if action.house else '' }}{{ label('action_' ~ action.id, cost=action.cost, distance=action.distance,
                rough=action.rough_distance, bonus=constants.aim_bonus) }}
            - type: group
              area: {end: 0mm, width: 8mm, top: 0.2mm, bottom: 0.2mm}
              fill: hazard
              draw:
                - {type: text, area: {start: 0mm, width: 4.8mm}, style: figure, size: 13pt, text: "{{ action.cost }}"}
                - {type: image, if: action.house, area: {end: 0.7mm, width: 2.8mm}, src: bundled:zomg/art/icons/house.svg}
