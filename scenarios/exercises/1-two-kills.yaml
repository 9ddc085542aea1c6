title: {en: "Exercise 1. Two at once", ru: "Задача 1. Две сразу"}
board: {size: 9x6}
position: {silver: d4, gold: e4, red: a1 c1, black: f1 i1}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: "Kill both enemy pieces.", ru: "Убейте обе вражеские фишки."}
    caption:
      en: "Each enemy gets a pair of its own, at a right angle."
      ru: "Рядом с каждым врагом встаёт углом ваша пара."
    moves: [c1-d1-d3, a1-a4-c4, f1-e1-e3, i1-i4-f4]
    grade: good
    expect: {steps: 17, removed: d4 e4}
