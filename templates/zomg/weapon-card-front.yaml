# A weapon's card, for the poker size. It has the finished numbers for any survivor who carries it.
let:
  roll: "{{ 'or_less' if constants.equal_roll_succeeds else 'under' }}"
  round_up: "{{ lookup('rulings', 'half-strength').round_up }}"

styles:
  cell: {stroke: ink, stroke_width: 0.5pt, fill: panel}
  head: {style: [caption, cell], fill: panel_shade, padding: 0mm 0.3mm}

draw:
  - {type: rect, fill: page}
  - {type: rect, area: {top: 0mm, height: 37mm}, fill: hazard}
  - {type: rect, area: {top: 0mm, height: 17.5mm}, fill: dark}
  - {type: text, area: {start: 4mm, end: 4mm, top: 3.8mm, height: 8mm}, style: heading, bold: true, size: 20pt, max_lines: 1, color: on_dark, text: "{{ item.name }}"}
  - type: text
    area: {start: 4mm, end: 4mm, top: 12.6mm, height: 4.2mm}
    style: body
    size: 9.5pt
    bold: true
    valign: middle
    color: accent_on_dark
    text: >-
      {{ label('weapon_range', near=item.least, far=item.greatest, strength=item.strength) if item.ranged
      else label('weapon_reach', distance=item.greatest, modifier=item.modifier) }}
  - {type: rect, if: low_ink, area: {top: 17.2mm, height: 0.3mm}, fill: outline}
  - type: image
    area: {start: 5mm, end: 5mm, top: 18.7mm, height: "{{ 13.3 if item.note else 17 }}mm"}
    src: "{{ item.picture }}"
    mirror: "{{ rtl }}"
  - type: text
    area: {start: 4mm, end: 4mm, top: 32.4mm, height: 4.2mm}
    style: caption
    size: 8.5pt
    italic: true
    text: "{{ item.note }}{{ ' ' ~ label('weapon_knockback', factor=item.knockback_factor) if item.knockback_factor != 1 }}"
  - {type: part, name: tape, area: {top: 37mm, height: 2mm}}
  - {type: text, area: {start: 4mm, end: 4mm, top: 40mm, height: 4.2mm}, style: caption, bold: true, size: 8.5pt, text: "{{ label(('hit_' if item.ranged else 'blow_') ~ roll) }}"}
  - {type: part, name: gun, if: item.ranged, area: {start: 4mm, end: 4mm, top: 44.7mm, height: 35.5mm}}
  - {type: part, name: blows, if: not item.ranged, area: {start: 4mm, end: 4mm, top: 44.7mm, height: 35.5mm}}
  - type: text
    if: item.house
    area: {start: 4mm, end: 4mm, bottom: 3.8mm, height: 4mm}
    style: caption
    markup: true
    text: "{{ label('house_weapon') }}"

parts:
  # One row of the table for each age, under the row of column heads.
  ages:
    - type: group
      area: {start: 0mm, width: 13mm, top: 0mm, bottom: 0mm}
      stack: column
      draw:
        - {type: text, for: age in tables.ages, style: head, bold: true, text: "{{ age.name }}"}

  gun:
    - {type: part, name: ages, area: {top: 6mm, bottom: 10.5mm}}
    - type: group
      area: {start: 13mm, end: 0mm, top: 0mm, bottom: 10.5mm}
      stack: row
      draw:
        - type: group
          for: band in item.bands
          stack: column
          draw:
            - type: text
              area: {height: 6mm}
              style: head
              max_lines: "{{ 1 if band.far else 2 }}"
              text: "{{ label('range_band', near=band.near, far=band.far) if band.far else label('range_beyond', near=band.near) }}"
            - {type: text, for: age in tables.ages, style: [figure, cell], size: 14pt, fill: "band_{{ band.outside }}", text: "{{ age.to_hit[band.outside] }}"}
    - type: group
      area: {bottom: 0mm, height: 9.3mm}
      stack: row
      let:
        numbers: "{{ [item.strength, (item.strength / 2) | ceil if round_up else item.strength // 2] }}"
      draw:
        - type: group
          for: "result, icon in [('wound', ':wound:'), ('kill', ':kill:'), ('knockback', ':knockback:')]"
          style: cell
          draw:
            - {type: text, area: {top: 0.6mm, height: 3.3mm}, style: caption, markup: true, text: "{{ icon }} {{ label(result) }}"}
            - type: text
              area: {top: 3.9mm, bottom: 0.3mm, left: 0.5mm, right: 0.5mm}
              style: figure
              font: text
              bold: "{{ loop.last }}"
              size: 11.5pt
              markup: true
              text: >-
                {{ label('inches', distance=item.strength / 2 * item.knockback_factor) if loop.last
                else label('roll_' ~ roll, number=numbers[loop.index0]) }}

  blows:
    - {type: part, name: ages, area: {top: 4.5mm, bottom: 4.6mm}}
    - type: group
      area: {start: 13mm, end: 0mm, top: 0mm, bottom: 4.6mm}
      stack: row
      draw:
        - type: group
          for: strength in tables.strengths
          stack: column
          draw:
            - {type: text, area: {height: 4.5mm}, style: head, bold: true, text: "{{ strength.name }}"}
            - type: group
              for: age in tables.ages
              let: {wound: "{{ age.points + strength.points + item.modifier }}"}
              style: cell
              draw:
                - type: text
                  area: {top: 0.2mm, height: 4.9mm, left: 0.2mm, right: 0.2mm}
                  style: caption
                  size: 10pt
                  bold: true
                  markup: true
                  fill: band_1
                  text: ":wound:{{ wound }} :kill:{{ (wound / 2) | ceil if round_up else wound // 2 }}"
                - type: text
                  area: {top: 5.1mm, bottom: 0.2mm}
                  style: caption
                  markup: true
                  text: ":knockback: {{ label('inches', distance=wound / 2 * item.knockback_factor) }}"
    - type: group
      area: {bottom: 0mm, height: 3.8mm}
      stack: row
      gap: 3mm
      justify: center
      draw:
        - type: text
          for: "result, icon in [('wound', ':wound:'), ('kill', ':kill:'), ('knockback', ':knockback:')]"
          area: {width: auto}
          style: caption
          markup: true
          text: "{{ icon }} {{ label(result) }}"
