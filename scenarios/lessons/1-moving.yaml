title: {en: "Lesson 1. Moving", ru: "Урок 1. Как ходить"}
caption:
  en: A piece steps one cell at a time, up, down, left or right. The dice have given you 20 steps.
  ru: "Фишка ходит шагами: на клетку вверх, вниз, влево или вправо. Кубики дали вам 20 шагов."
board: {size: 8x6, villages: f4}
position: {red: b2}
marks: [{area: d5, colour: green}, {circle: d5, colour: green}]
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Bring the red piece to the green cell., ru: Приведите красную фишку на зелёную клетку.}
    moves: [b2-b5-d5]
    result:
      caption: {en: That takes five steps. No piece steps diagonally., ru: На это уходит пять шагов. По диагонали не ходят.}
    grade: good
    expect: {steps: 5}
    variations:
      - turns:
          - moves: [b2-c3]
            grade: mistake
            caption: {en: "May a piece cut a corner?", ru: "Можно ли срезать угол?"}
            expect: {illegal: orthogonal-step}
  - position: {red: b1, black: g1, silver: c4:d4, gold: e4}
    roll: [1, 1]
    ask:
      en: |-
        Each pip on the dice gives ten steps, so 1 and 1 give 20. Red and black are one army, and you share the steps among them as you like.
        Put your pieces on c6 and f6. The letters and numbers are round the board.
      ru: |-
        Каждое очко на кубиках даёт 10 шагов: 1 и 1 — это 20. Красные и чёрные — одно войско, делите шаги между ними как угодно.
        Поставьте свои фишки на c6 и f6. Буквы и числа написаны вокруг доски.
    moves: [b1-b6-c6, g1-g6-f6]
    result:
      caption:
        en: A piece walks round other pieces and round a village (the house). You need not use all the steps.
        ru: Другие фишки и деревню (домик) приходится обходить. Тратить все шаги не обязательно.
    grade: good
    expect: {steps: 12}
