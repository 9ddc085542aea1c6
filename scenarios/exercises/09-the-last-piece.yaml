title: {en: The last piece, ru: Последняя фишка}
board: {size: 10x9, castles: {red-black: b1:c2, silver-gold: e8:f9}, villages: i2 h5 c6}
position: {red: f3, silver: c8 d7, gold: h7}
turns:
  - side: red-black
    roll: [1, 1]
    ask:
      en: This is a whole game, so if your last piece dies, you lose. Hide it where no pair can kill it.
      ru: Это целая партия, и без последней фишки вы проиграете. Спрячьте её там, где пара её не убьёт.
    caption:
      en: Between the castle and the edge, a1 has just one free side.
      ru: У клетки a1, между Замком и краем доски, свободна только одна сторона.
    moves: [f3-a3-a1]
    grade: good
    expect: {steps: 7}
    variations:
      - turns:
          - moves: [f3-f1-j1]
            grade: mistake
            caption: {en: This corner has two free sides., ru: К фишке в этом углу можно подойти с двух сторон.}
            expect: {steps: 6}
          - roll: [1, 2]
            moves: [h7-j7-j2, d7-d1-i1]
            expect: {winner: silver-gold}
