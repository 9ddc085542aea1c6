title: {en: A triple wall holds, ru: Тройное ограждение держит удар}
board: {size: 7x16}
position: {silver: a13:g13 a15:g15, gold: a14:g14, black: d2:d12}
turns:
  - side: red-black
    caption:
      en: No Ram pierces three rows, however long it is.
      ru: Три ряда не пробьёт никакой Таран, сколько бы в нём ни было фишек.
    marks: [{label: f10, text: {en: no length will do, ru: длина не поможет}}]
    rams: [d12 up]
    expect: {illegal: ram-depth}
