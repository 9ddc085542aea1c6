title: {en: "Exercise 3. Three at once", ru: "Задача 3. Три сразу"}
board: {size: 9x12}
position: {silver: a11:i11 e10, black: d2:d9 b8, red: a6 h7}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: "Kill three pieces.", ru: "Убейте три фишки."}
    caption:
      en: "The Ram pierces d11. Before it advances, it joins f10 against e10; afterwards, it joins c10 against c11."
      ru: "Таран пробивает d11. До продвижения он вместе с f10 убивает e10, а после — вместе с c10 убивает c11."
    moves: [b8-b10-d10, a6-c6-c10, h7-h10-f10]
    grade: good
    expect: {steps: 15, removed: c11 d11 e10}
