# The table of actions and their costs, for the stat cards' back and the rules.
styles:
  section: {style: outlined, font: display, size: 10pt, min_size: 8pt, leading: 1, case: upper, tracking: 0.03, valign: middle, color: on_field, fill: field, padding: 0mm 1.5mm}
  action: {markup: true, size: 8.5pt, min_size: 8pt, leading: 1.05, color: ink, valign: middle}

parts:
  actions:
    - type: group
      stack: column
      draw:
        - type: group
          area: {height: 4.4mm}
          style: outlined
          fill: field
          draw:
            - {type: text, area: {start: 0mm, width: 50%}, style: section, fill: none, stroke: none, text: "{{ label('actions') }}"}
            - {type: text, area: {end: 0mm, width: 50%}, style: section, fill: none, stroke: none, align: end, text: "{{ label('cost') }}"}
        - type: group
          for: action in tables.actions
          fill: "{{ 'none' if low_ink else 'panel' if loop.index is odd else 'panel_shade' }}"
          draw:
            - {type: line, if: low_ink, area: {bottom: 0mm, height: 0mm}, stroke: rule, stroke_width: 0.4pt}
            - {type: image, area: {start: 1mm, width: 4.6mm}, src: "bundled:zomg/art/icons/{{ action.id }}.svg"}
            - type: text
              area: {start: 7mm, end: 8.6mm}
              style: action
              text: >-
                {{ ':house: ' if action.house else '' }}{{ label('action_' ~ action.id, cost=action.cost, distance=action.distance,
                rough=action.rough_distance, bonus=constants.aim_bonus) }}
            - type: group
              area: {end: 0mm, width: 8mm, top: 0.2mm, bottom: 0.2mm}
              fill: band_0
              draw:
                - {type: text, area: {start: 0mm, width: 4.8mm}, style: figure, size: 13pt, text: "{{ action.cost }}"}
                - {type: image, if: action.house, area: {end: 0.7mm, width: 2.8mm}, src: bundled:zomg/art/icons/house.svg}
