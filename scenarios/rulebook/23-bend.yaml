title: {en: A bend is the weak place, ru: Слабое место — уступ}
position: |
  S S S S S S S
  G G G G G G G
  S S S S . . .
  . . . . . . B
  . . . . . . .
  . . . B . . .
turns:
  - side: red-black
    roll: [1, 1]
    caption:
      en: The piece on the corner has two open sides, so a pair can kill it.
      ru: Угловая фишка открыта с двух сторон, и пара её убивает.
    moves: [d1-d3, g3-e3-e4]
    expect: {removed: d4}
