# Right: arrows that share cells run side by side, as the arrows of moves do.
board: {size: 8x5}
position: {red: a1}
marks:
  - {arrow: b5-e5, colour: red}
  - {arrow: b5-g5, colour: blue}
  - {arrow: b3-g3, colour: red}
  - {arrow: g3-b3, colour: blue}
  - {arrow: b1-g1, colour: red}
  - {arrow: b1-g1, colour: blue}
