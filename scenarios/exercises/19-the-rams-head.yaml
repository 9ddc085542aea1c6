title: {en: The Ram's head, ru: Голова Тарана}
board: {size: 10x13, castles: {silver-gold: e11:f12}}
position: {silver: e10, gold: f10, red: d11 d12 e13 f13 g12, black: e1:e7 c6 h7}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Win in this turn., ru: Выиграйте этим ходом.}
    caption:
      en: The Ram pierces a guard, and its head takes his place as the sixth piece.
      ru: Таран пробивает стража, и его голова встаёт на это место шестой фишкой.
    moves: [c6-c9-e9, h7-h8-e8]
    grade: good
    expect: {winner: red-black}
    variations:
      - turns:
          - moves: [c6-c10-d10, h7-h9-e9]
            grade: mistake
            caption:
              en: A pair kills the guard, but only once the moves are over, so his cell stays empty.
              ru: Пара убивает стража, но уже после всех шагов, и его клетка остаётся пустой.
            expect: {removed: e10, winner: none}
