title: MakePlayingCards
source: Second-hand. Several projects that print there agree on 822 x 1122 pixels for poker cards and name the 3.5 x 5 inch jumbo; the other sizes are the trade's usual ones.
date: 2026-12-25
unconfirmed: [bleed, safe, products]
output: images
bleed: 0.12in                 # 36 pixels
dpi: 300
copies: each                  # a deck is filled with one image for each card
shared_back: once
front_name: fronts/{name}
back_name: backs/{name}
advice: Fill the deck from fronts/ in the order of the names, then from backs/ in the same order; back.png is the back of a whole deck.
products:
  - {name: Poker, kind: deck, size: 2.5in x 3.5in}
  - {name: Bridge, kind: deck, size: 2.25in x 3.5in}
  - {name: Mini, kind: deck, size: 1.75in x 2.5in}
  - {name: Tarot, kind: deck, size: 2.75in x 4.75in}
  - {name: Jumbo, kind: deck, size: 3.5in x 5in}
  - {name: Large, kind: deck, size: 3.5in x 5.75in}
  - {name: Square, kind: deck, size: 3.5in x 3.5in}
preflight:
  safe: 0.12in
  ppi_error: 149
  ppi_warning: 224
  hairline: 0.25pt
  contrast: 3
