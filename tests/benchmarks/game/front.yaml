draw:
  - {type: rect, fill: "#f4efe2"}
  - {type: rect, area: {top: 0mm, height: 16mm}, fill: "{{ item.color }}"}
  - type: text
    area: {left: 5mm, right: 5mm, top: 4mm, height: 10mm}
    text: "{{ item.title }}"
    font: display
    size: 13pt
    min_size: 9pt
    color: white
    align: center
    valign: middle
  - {type: image, src: icon.svg, area: {left: 22.75mm, width: 18mm, top: 19mm, height: 18mm}}
  - type: text
    area: {left: 5mm, right: 5mm, top: 40mm, bottom: 10mm}
    text: "{{ item.text }}"
    markup: true
    size: 9pt
    min_size: 8pt
  - type: text
    area: {left: 5mm, right: 5mm, bottom: 5mm, height: 4mm}
    text: "{{ item.number }}"
    size: 8pt
    align: right
