# Black points to the rulebook's introduction, and silver to its worked example.
title: {en: "Do nine pierce a double wall?", ru: "Пробьют ли девять фишек двойное ограждение?"}
board: {size: 5x14}
position: {gold: a12:e12, silver: a11:e11, black: c2:c9 a8}
turns:
  - roll: [1, 1]
    caption:
      en: Black brings up a ninth piece and calls a Ram.
      ru: Чёрные подводят девятую фишку и объявляют Таран.
    moves: [a8-a10-c10]
    rams: [c10 up]
    expect: {illegal: ram-length}
