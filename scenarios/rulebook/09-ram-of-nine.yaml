title: {en: A Ram of nine, ru: Таран из девяти фишек}
board: {size: 7x12}
position: {silver: a11:g11, black: d2:d8 b7 f7}
turns:
  - roll: [1, 1]
    caption:
      en: Nine pieces in a line, with the head touching the wall, are a Ram.
      ru: Девять фишек в ряд, головой вплотную к ограждению, — это Таран.
    moves: [b7-b9-d9, f7-f10-d10]
    result:
      caption:
        en: The pierced piece leaves and the Ram goes one cell forward. The Contour is open.
        ru: Пробитую фишку снимают, Таран сдвигается на клетку вперёд. Контур разомкнут.
    expect: {steps: 9, rams: [d10 up], removed: d11, contour: {silver-gold: open}, position: {silver: a11:c11 e11:g11, black: d3:d11}}
