title: {en: Nine against a double wall, ru: Девять против двойного ограждения}
board: {size: 7x13}
position: {gold: a12:g12, silver: a11:g11, black: d2:d10}
turns:
  - side: red-black
    caption:
      en: Two rows stop a line of nine.
      ru: Два ряда девятью фишками не пробить.
    marks: [{label: f9, text: {en: needs 11, ru: нужно 11}}]
    rams: [d10 up]
    expect: {illegal: ram-length}
