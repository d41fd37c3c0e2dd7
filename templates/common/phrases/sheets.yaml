# Punchboard's own printed words.

# Sheet footers
sheet: "Sheet {number} of {total}"
sheet-front: "Sheet {number} of {total}, front"
sheet-back: "Sheet {number} of {total}, back"
print-one-sided: Print at 100%, one-sided
print-long: Print at 100%, two-sided, flip on long edge
print-short: Print at 100%, two-sided, flip on short edge
ruler-millimetres: "{length} mm"
ruler-inches: "{length} in"

# A board's tiles
tile: "Tile {name}"
tile-trim: "Cut along this edge and lay it over {neighbour}"
tile-glue: "Glue under {neighbour}"
