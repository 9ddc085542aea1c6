title: {en: Rams two cells apart, ru: Тараны через две клетки}
board: {size: 8x12}
position: {silver: a11:h11, black: c2:c9 a8, red: f2:f9 h8}
turns:
  - roll: [1, 1]
    caption:
      en: With two cells between the Rams, each piece there has only one attacker. Only the pierced pieces leave.
      ru: Если между Таранами две клетки, у каждой фишки в промежутке лишь один нападающий. Снимают только пробитые.
    moves: [a8-a10-c10, h8-h10-f10]
    result:
      marks: [{circle: d11:e11}, {label: d12, text: {en: safe, ru: целы}}]
    expect: {steps: 8, rams: [c10 up, f10 up], removed: c11 f11}
