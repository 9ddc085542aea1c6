# Right: the first frame says that it is the position after turn 2 (or before turn 3).
board: {size: 5x5}
position: {red: a1, silver: e5}
turns:
  - moves: [a1-a3]
  - moves: [e5-e3]
  - moves: [a3-b3]
