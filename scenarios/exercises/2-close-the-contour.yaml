title: {en: "Exercise 2. One piece", ru: "Задача 2. Одной фишкой"}
board: {size: 9x7, castles: {red-black: d1:e2}}
position: {red: a4:c4, black: e6:i6 g2, silver: b7, gold: h7}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: "Close the Contour. One piece is enough.", ru: "Замкните Контур. Хватит одной фишки."}
    caption:
      en: "On d5 the piece links both walls diagonally, and nobody steps diagonally."
      ru: "Фишка на d5 касается углами обоих ограждений, а по диагонали не ходят."
    moves: [g2-g5-d5]
    result: {marks: [{contour: red-black}]}
    grade: good
    expect: {steps: 6, contour: {red-black: closed}}
