title: 2. Как убить фишку
board: {size: 10x6}
position: {silver: b5 a2 g5 i2, black: c3 h3, red: e6}
turns:
  - roll: [1, 1]
    caption: Две фишки убивают одну.
    moves: [b5-b3, a2-d2-d3, {move: g5-g3, caption: Можно и углом.}, i2-h2]
