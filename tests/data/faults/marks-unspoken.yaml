# Right: the description names the circle, cross, area and arrow, and the move b2-b4.
board: {size: 5x5}
position: {red: b2 d2, silver: e5}
turns:
  - moves: [b2-b4]
    caption: The circled piece should follow the arrow into the shaded cells.
    marks: [{circle: d2}, {cross: e5}, {area: c5:d5}, {arrow: d2-d4}]
