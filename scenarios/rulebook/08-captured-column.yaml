title: {en: A captured column, ru: Колонна в клещах}
board: {size: 7x7}
position: {black: d2:d6, silver: c2:c6 g2:g6}
turns:
  - side: silver-gold
    roll: [1, 1]
    caption:
      en: With silver along both sides, every black piece has a pair of its own, and the whole column leaves.
      ru: Серебристые встали с обеих сторон. На каждую чёрную фишку приходится своя пара, и колонна уходит с доски целиком.
    moves: [g2:g6 left 2]
    expect: {steps: 10, removed: d2:d6}
