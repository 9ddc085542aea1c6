title: {en: A triple wall holds, ru: Тройное ограждение держит удар}
board: {size: 9x16}
position: {silver: a13:i13 a15:i15, gold: a14:i14, black: e2:e11 g10}
turns:
  - roll: [1, 1]
    caption:
      en: No Ram pierces three rows, however long it is.
      ru: Три ряда не пробьёт никакой Таран, сколько бы в нём ни было фишек.
    moves: [g10-g12-e12]
    rams: [e12 up]
    expect: {illegal: ram-depth}
