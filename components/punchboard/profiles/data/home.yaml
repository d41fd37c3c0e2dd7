title: A desktop printer
output: sheets
bleed: 3mm
preflight:
  safe: 1.5mm                 # what a home printer drifts by
  fold: 1mm
  ppi_warning: 99
  hairline: 0.1pt
  contrast: 3
