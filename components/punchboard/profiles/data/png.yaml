title: An image of each face
output: images
bleed: 0mm
dpi: 300
copies: once
shared_back: once
preflight:
  contrast: 3
