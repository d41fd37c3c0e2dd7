# One token. Its number tells the frogs apart without their colours.
draw:
  - {type: rect, fill: "{{ item.color }}"}
  - type: image
    area: {center: 50%, width: 12.5mm, middle: "{{ '40%' if item.mark else '50%' }}", height: 12.5mm}
    src: "art/{{ item.picture }}.svg"
  - type: text
    area: {center: 50%, width: 6mm, top: 14.4mm, height: 4.4mm}
    style: big
    size: 10pt
    color: black
    text: "{{ item.mark }}"
