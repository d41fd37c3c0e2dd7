#set page(width: 297mm, height: 210mm, margin: 0mm)
#set text(font: "Fira Sans Condensed", size: 9pt)
#set par(leading: 0.5em)
#let (w, h) = (69.5mm, 94.9mm)
#let (x0, y0) = (9.5mm, 10.1mm)
#let icon = image("icon.svg", width: 18mm)
#let display = text.with(font: "Oswald", weight: "bold", fill: white)

#let front(card) = block(width: w, height: h, fill: rgb("#f4efe2"), {
  place(rect(width: w, height: 19mm, fill: rgb(card.color)))
  place(top + center, dy: 10mm, display(13pt, card.title))
  place(dx: 25.75mm, dy: 22mm, icon)
  let (before, bold, after) = card.text.split("**")
  place(dx: 8mm, dy: 43mm, block(width: 53.5mm, before + strong(bold) + after))
  place(bottom + right, dx: -8mm, dy: -9mm, text(8pt, str(card.number)))
})
#let back = block(width: w, height: h, fill: rgb("#1f5673"), align(center + horizon, display(20pt)[BENCHMARK]))

#let marks = {
  for column in range(4) { for x in (3mm, w - 3mm) { for y in (5mm, 200mm) {
    place(dx: x0 + column * w + x, dy: y, line(angle: 90deg, length: 5mm, stroke: 0.35pt))
  } } }
  for row in range(2) { for y in (3mm, h - 3mm) { for x in (5mm, 288mm) {
    place(dx: x, dy: y0 + row * h + y, line(length: 4mm, stroke: 0.35pt))
  } } }
}

#for sheet in yaml("cards.yaml").chunks(8) {
  page({
    for (i, card) in sheet.enumerate() { place(dx: x0 + calc.rem(i, 4) * w, dy: y0 + calc.quo(i, 4) * h, front(card)) }
    marks
  })
  page(for i in range(sheet.len()) { place(dx: x0 + (3 - calc.rem(i, 4)) * w, dy: y0 + calc.quo(i, 4) * h, back) })
}
