title: An image of each face
output: images
bleed: 0mm
dpi: 300
preflight:
  contrast: 3
