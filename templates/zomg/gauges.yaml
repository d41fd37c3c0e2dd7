# The move stick and the miss template. Their lengths are the pieces' own, from cut to cut.
draw:
  - {type: part, name: stick, if: item.id == 'move-stick'}
  - {type: part, name: teardrop, if: item.id == 'miss-template'}

parts:
  stick:
    - type: group
      let:
        move: "{{ lookup('actions', 'move') }}"
        half: "{{ move.rough_distance }}"
      draw:
        - {type: rect, fill: hazard}
        - {type: rect, area: {left: 0mm, width: "{{ half }}in"}, fill: "{{ 'band_0' if low_ink else 'field' }}"}
        - type: line
          for: tick in range(1, (move.distance * 4) | ceil)
          area: {left: "{{ tick / 4 }}in", width: 0mm, top: 0mm, height: "{{ 4.5 if tick % 4 == 0 else 3 if tick is even else 2 }}mm"}
          stroke: "{{ 'on_field' if tick / 4 < move.rough_distance else 'ink' }}"
          stroke_width: 0.7pt
        - {type: line, area: {left: "{{ half }}in", width: 0mm}, stroke: ink, stroke_width: 1.2pt}
        - type: group
          for: rough in [true, false]
          let: {tone: "{{ 'on_field' if rough else 'ink' }}"}
          area: {left: 3.5mm, width: "{{ half if rough else move.distance }}in - 7mm", top: 6mm, bottom: 3.5mm}
          draw:
            - type: text
              area: {right: 0mm, width: 31mm, top: 0mm, height: 10.5mm}
              style: figure
              size: 26pt
              align: right
              color: "{{ tone }}"
              text: "{{ label('inches', distance=move.rough_distance if rough else move.distance) }}"
            - type: text
              area: {right: 0mm, width: 31mm, bottom: 0mm, height: 5mm}
              style: heading
              size: 10pt
              tracking: 0
              align: right
              color: "{{ tone }}"
              text: "{{ label('difficult_ground' if rough else 'move_stick') }}"

  teardrop:
    # The ground follows the cut, and its broad stroke is the bleed.
    - {type: path, d: M11 64L0.2 13.2A11 11 0 1 1 21.8 13.2Z, view_box: 0 0.1 22 63.9, fill: hazard, stroke: hazard, stroke_width: 7mm, corners: round}
    - {type: image, area: {top: 7mm, height: 16mm}, src: bundled:zomg/art/icons/hit.svg, color: hazard_stripe}
    - type: text
      area: {center: 50%, width: 56mm, top: 24mm, height: 18mm}
      style: heading
      bold: true
      size: 40pt
      align: center
      text: "{{ label('miss_template') }}"
    - {type: part, name: tape, area: {top: 44mm, height: 4mm}}
    - {type: text, area: {center: 50%, width: 48mm, top: 54mm, height: 16mm}, style: legend, text: "{{ label('miss_sides') }}"}
    - {type: text, area: {center: 50%, width: 41mm, top: 71mm, height: 20mm}, style: legend, text: "{{ label('miss_victim') }}"}
    - {type: line, area: {center: 50%, width: 48mm, top: 50%, height: 0mm}, stroke: ink, stroke_width: 1.2pt, dash: 2mm 1mm}
    - {type: text, area: {center: 50%, width: 30mm, top: 50% + 1.5mm, height: 9mm}, style: legend, bold: true, size: 9pt, valign: top, text: "{{ label('miss_target') }}"}
    - {type: text, area: {center: 50%, width: 24mm, top: 58%, height: 6mm}, style: legend, size: 8.5pt, text: "{{ label('miss_length', distance=lookup('rulings', item.id).value) }}"}
    - {type: text, area: {center: 50%, width: 18mm, top: 64%, height: 12mm}, style: legend, bold: true, valign: bottom, text: "{{ label('miss_shooter') }}"}
    - {type: path, area: {center: 50%, width: 7mm, top: 71%, height: 13%}, d: M2.5 0H4.5V18H7L3.5 26L0 18H2.5Z, view_box: 0 0 7 26, fill: ink}

styles:
  legend: {style: body, size: 10pt, align: center, valign: middle, hyphenate: false}
