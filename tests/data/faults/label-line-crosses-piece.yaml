# Right: the label's line avoids other pieces, or the label becomes a footnote.
board: {size: 8x6}
position: {red: b2:d2, black: b4:d4, silver: f2, gold: f4}
marks:
  - {label: b2, text: 100}
  - {label: c2, text: 101}
  - {label: c4, text: WW}
  - {label: d4, text: 1234}
  - {label: f2, text: A very long remark about the silver piece}
