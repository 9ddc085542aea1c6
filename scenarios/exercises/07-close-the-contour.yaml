title: {en: One piece, ru: Одной фишкой}
board: {size: 9x7, castles: {red-black: d1:e2}}
position: {red: a4:c4, black: e6:i6 g2, silver: b7, gold: h7}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Close the Contour. One piece is enough., ru: Замкните Контур. Хватит одной фишки.}
    caption:
      en: On d5 the piece links both walls diagonally, and nobody steps diagonally.
      ru: Фишка на d5 касается углами обоих ограждений, а по диагонали не ходят.
    moves: [g2-g5-d5]
    result: {marks: [{contour: red-black}]}
    grade: good
    expect: {steps: 6, contour: {red-black: closed}}
    variations:
      - turns:
          - moves: [g2-g4-d4]
            grade: mistake
            caption:
              en: The lower wall is longer, but it does not reach the upper one.
              ru: Нижнее ограждение стало длиннее, но до верхнего не достаёт.
            expect: {steps: 5}
          - roll: [1, 1]
            moves: [b7-b5-e5-e3]
            caption: {en: Silver walks through to the castle., ru: Серебристая проходит к Замку.}
            expect: {steps: 7}
