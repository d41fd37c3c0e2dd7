include: [bundled:zomg/counter.yaml]

draw:
  - {type: part, name: counter, let: {flipped: "{{ false }}"}}
