# Either side of a counter. The part `counter` takes `flipped`, which is true on the back.
parts:
  counter:
    - type: rect
      fill: "{{ 'panel' if low_ink else item.player or {'wound': 'page', 'supplies': 'field', 'round': 'hazard'}[item.role] }}"
    - {type: part, name: chase, if: item.role == 'chase', area: {center: 50%, width: 80%, middle: 50%, height: 80%}}
    - type: group
      area: {center: 50%, width: 55%, middle: 50%, height: 55%}
      draw:
        - {type: part, name: wounds, if: item.role == 'wound'}
        - {type: part, name: supplies, if: item.role == 'supplies'}
        - {type: image, if: item.role == 'round', src: bundled:zomg/art/icons/round.svg}

  # The zombie goes beside a chasing zombie, and the survivor on the player's own stat card.
  chase:
    - type: image
      src: "bundled:zomg/art/shapes/{{ item.shape }}.svg"
      recolor: {"#1d1f17": "{{ item.player if low_ink else 'page' }}"}
    - type: image
      let: {side: "{{ 40 if item.shape == 'triangle' else 49 }}"}
      area: {center: 50%, width: "{{ side }}%", middle: "{{ 53 if item.shape == 'triangle' else 50 }}%", height: "{{ side }}%"}
      src: "bundled:zomg/art/icons/{{ 'survivor' if flipped else 'zombie' }}.svg"

  wounds:
    - type: group
      area: {left: -1mm, right: -1mm}
      stack: row
      draw:
        - {type: image, for: drop in range(2 if flipped else 1), src: bundled:zomg/art/icons/wound.svg, color: red}

  supplies:
    - {type: image, if: not flipped, src: bundled:zomg/art/icons/supplies.svg, color: on_field}
    - {type: text, if: flipped, style: figure, size: 26pt, color: on_field, text: "{{ item.value }}"}
