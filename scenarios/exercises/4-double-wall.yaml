title: {en: "Exercise 4. A double wall", ru: "Задача 4. Двойное ограждение"}
board: {size: 9x16}
position: {gold: a14:i14, silver: a13:i13, black: e3:e11, red: b9 h5}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: "Open the Contour.", ru: "Разомкните Контур соперника."}
    caption:
      en: "A double wall takes eleven, so one piece joins each end of the nine."
      ru: "Для двойного ограждения нужно одиннадцать фишек: к девяти добавляют по одной с каждого конца."
    moves: [h5-h2-e2, b9-b12-e12]
    grade: good
    expect: {steps: 12, removed: e13 e14, contour: {silver-gold: open}}
