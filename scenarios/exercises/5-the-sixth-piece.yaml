title: {en: "Exercise 5. The sixth piece", ru: "Задача 5. Шестая фишка"}
board: {size: 10x8, castles: {silver-gold: e5:f6}}
position: {red: d5 d6 e4, black: f4 g5 i2, silver: a7:a8, gold: j7:j8}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: "Win. One piece is enough.", ru: "Выиграйте одной фишкой."}
    caption:
      en: "Only on e7 does the piece make a third pair at the castle."
      ru: "Третья пара у Замка получится, только если встать на e7."
    moves: [i2-i7-e7]
    grade: good
    expect: {steps: 9, winner: red-black}
