# Right: two level, parallel lines joined at f2.
board: {size: 7x3}
position: {red: a2}
turns:
  - moves: [a2-f2-c2]
