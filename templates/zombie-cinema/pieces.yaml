parts:
  shape:
    - {type: image, src: "bundled:zombie-cinema/art/shapes/{{ item.shape }}.svg"}
  disc:                       # all that the light edition keeps of a player's colour
    - {type: ellipse, if: low_ink, fill: "player-{{ item.player }}", style: outlined}
  character:
    - {type: part, name: disc, area: {center: 50%, width: 19mm, top: 9mm, height: 19mm}}
    - type: part
      name: shape
      area: {start: 1.8mm, width: 6mm, top: 1.8mm, height: 6mm}
    - type: image
      area: {left: 1mm, right: 1mm, top: 6mm, bottom: 0mm}
      src: "bundled:zombie-cinema/art/pawns/{{ item.picture }}.svg"
      valign: bottom
  zombie:
    - {type: image, src: bundled:zombie-cinema/art/rays.svg, fit: cover, color: "{{ 'disaster-rays' if low_ink else 'accent-ground' }}"}
    - type: image
      area: {left: 0.6mm, right: 0.6mm, top: 3mm, bottom: 0mm}
      src: "bundled:zombie-cinema/art/pawns/{{ item.picture }}.svg"
      valign: bottom
  round-marker:
    - {type: image, src: bundled:zombie-cinema/art/rays.svg, fit: cover, color: "{{ 'disaster-rays' if low_ink else 'backdrop-rays' }}"}
    - {type: ellipse, area: {center: 50%, width: 23mm, top: 3.5mm, height: 23mm}, fill: dark-ground}
    - type: image
      area: {center: 50%, width: 22mm, top: 4mm, height: 22mm}
      src: bundled:zombie-cinema/art/reel.svg
      color: on-dark
    - type: text
      area: {center: 50%, width: 21mm, top: 27mm, height: 10mm}
      style: centered
      size: 12pt
      color: on-dark
      text: "{{ label('round_marker') }}"
  colour-marker:
    - {type: part, name: disc, area: {left: 2.5mm, right: 2.5mm, top: 2.5mm, bottom: 2.5mm}}
    - type: part
      name: shape
      area: {center: 50%, width: "{{ 10 if low_ink else 12 }}mm", top: 5mm, bottom: 5mm}

draw:
  # A pawn's feet take the colour of the first element.
  - type: rect
    fill: "{{ 'player-' ~ item.player if item.player and not low_ink else 'dark-ground' }}"
  - {type: part, name: character, if: item.role == 'character'}
  - {type: part, name: zombie, if: item.role == 'zombie'}
  - {type: part, name: round-marker, if: item.role == 'round-marker'}
  - {type: part, name: colour-marker, if: item.role == 'colour-marker'}
