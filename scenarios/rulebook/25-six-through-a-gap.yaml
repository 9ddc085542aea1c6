title: {en: One gap is enough, ru: Хватит одной бреши}
board: {size: 10x11, castles: {silver-gold: e8:f9}}
position: {silver: a4:e4, gold: g4:j4, red: c2:e2, black: f2:h2}
turns:
  - side: red-black
    roll: [4, 3]
    caption:
      en: Six pieces pass one after another through a single empty cell.
      ru: Шесть фишек одна за другой проходят через единственную пустую клетку.
    moves: [f2-f6-h6-h8-g8, e2-f2-f6-b6-b11-e11-e10, g2-f2-f6-c6-c9-d9, d2-f2-f6-d6-d8, h2-f2-f6-e6-e7, c2-f2-f7]
    expect: {winner: red-black}
