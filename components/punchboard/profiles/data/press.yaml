title: A factory or print shop
source: Ghent Workgroup 2022 specification (SheetCMYK) for resolution, hairlines and small text; common factory practice for the rest
date: 2026-12-25
unconfirmed: [bleed, safe, fold]
output: pdf
bleed: 3mm
standard: x4
ink_limit: 300%
preflight:
  safe: 3mm
  fold: 2mm
  ppi_error: 149
  ppi_warning: 224
  one_bit_ppi_error: 549
  one_bit_ppi_warning: 799
  hairline: 0.25pt
  tiny_text: 8pt
  contrast: 3
