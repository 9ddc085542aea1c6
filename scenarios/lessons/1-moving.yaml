title: {en: "Lesson 1. Moving", ru: "Урок 1. Как ходить"}
caption:
  en: Roll two dice, then move.
  ru: Бросьте два кубика и ходите.
position: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . S . .
  . . . . . . . . .
  . R . . . . B . .
  . . . . . . . . .
turns:
  - side: red-black
    roll: [1, 1]
    undo: true
    grade: mistake
    caption: {en: "May a piece cut a corner?", ru: "Можно ли срезать угол?"}
    moves: [b2-c3]
    expect: {illegal: orthogonal-step}
  - side: red-black
    roll: [1, 1]
    undo: true
    grade: mistake
    caption: {en: "May it jump?", ru: "А перепрыгнуть?"}
    moves: [g2-g5]
    expect: {illegal: free-cell}
  - side: red-black
    roll: [1, 1]
    caption:
      en: "The sum of the dice times ten is your steps: here 20."
      ru: "Сумма на кубиках, умноженная на десять, — это число шагов: здесь 20."
    moves:
      - move: b2-b5-d5
        caption: {en: "Each step goes up, down, left or right.", ru: "Каждый шаг — вверх, вниз, влево или вправо."}
      - move: g2-g3-h3-h5-g5
        caption: {en: Walk round what is in the way., ru: Препятствие обходят.}
    result:
      caption:
        en: Share the steps among any of your pieces. You need not use them all.
        ru: Шаги можно делить между своими фишками как угодно. Тратить все не обязательно.
    grade: good
    expect: {steps: 10, removed: 0}
