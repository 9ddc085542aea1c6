# Right: the label C on f2 stays visible while the pieces are counted.
board: {size: 12x3}
position: {black: b2:j2, silver: k2}
turns:
  - side: red-black
    caption: Watch piece C.
    marks: [{label: f2, text: C}]
