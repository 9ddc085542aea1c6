title: {en: "Exercise 3. Three at once", ru: "Задача 3. Три сразу"}
board: {size: 9x12}
position: {silver: a11:i11, black: d2:d9 a6, red: f2:f9 i7}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: "Kill three pieces.", ru: "Убейте три фишки."}
    caption:
      en: "Two Rams one cell apart also kill the piece between them."
      ru: "Два Тарана через клетку убивают и фишку между собой."
    moves: [a6-a10-d10, i7-i10-f10]
    grade: good
    expect: {steps: 13, removed: 3}
