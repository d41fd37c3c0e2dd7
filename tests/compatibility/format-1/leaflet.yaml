include: bundled:common/leaflet.yaml
flow: {size: 10pt, min_size: 9pt, area: {left: 8mm, right: 8mm, top: 9mm, bottom: 9mm}}
panels:
  1: {flow: none, draw: [{type: rect, fill: sea}]}
figures:
  dot: {height: 10mm, draw: [{type: ellipse, fill: sea}]}
