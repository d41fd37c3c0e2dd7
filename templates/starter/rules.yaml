# The rules, block by block. They flow through the six panels of a folded sheet; "panel" starts one.
- {id: goal, heading: The race, panel: 2}
- id: goal-text
  text: The sun is setting, and the best stone is on the far bank. Be the first frog to get there.
- {id: setup, heading: Set-up}
- id: setup-steps
  steps:
    - Each player puts a frog on the Start bank.
    - Heap the flies beside the board.
    - Shuffle the cards, and deal **two** to each player.
    - Whoever was last in the water goes first.
- {id: setup-picture, image: art/frog.svg, height: 45mm}

- {id: turn, heading: Your turn, panel: 3}
- id: turn-steps
  steps:
    - Play one card, and do what it says.
    - If you like, spend flies. Each moves you **1** pad further.
    - If you end on a pad with a fly :fly:, take one from the heap.
    - Draw a card. If the pile is empty, shuffle the played cards first.
- id: turn-text
  text: Play passes to the left. You may hold **two** flies at most.
- {id: turn-picture, image: art/fly.svg, height: 45mm}

- {id: moving, heading: Leapfrog, panel: 4}
- id: moving-text
  text: A pad holds one frog. Jump over a pad that is taken **without counting it**, forward or back. No frog goes further back than Start.
- {id: winning, heading: Winning}
- id: winning-text
  text: The first frog to move past pad 20 wins. You need no exact count.
- {id: winning-picture, image: art/lily.svg, height: 45mm}

- {id: parts, heading: In the game, panel: 5}
- id: parts-list
  list: [1 board, 16 cards, 4 frogs, 8 flies]
- {id: parts-picture, image: art/pad.svg, height: 45mm}

- {id: tip, heading: A tip, panel: 6}
- id: tip-text
  text: Stay close behind the others, and their pads speed you on. Keep a fly for the last jump, out of reach of the pike.
- {id: tip-picture, image: art/pike.svg, height: 45mm}
