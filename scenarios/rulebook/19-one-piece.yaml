title: {en: One piece takes the whole roll, ru: Весь бросок — одной фишке}
board: {size: 17x7}
position: {red: a1}
turns:
  - roll: [3, 4]
    caption:
      en: A roll of seven gives 70 steps, and one piece may take them all.
      ru: Выпало семь, то есть 70 шагов. Все их может пройти одна фишка.
    moves: [a1-q1-q3-a3-a5-q5-q7-a7]
    expect: {steps: 70, removed: 0}
