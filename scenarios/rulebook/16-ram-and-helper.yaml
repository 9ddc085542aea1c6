title: {en: A Ram with a helper, ru: Таран с помощником}
board: {size: 7x12}
position: {silver: a11:g11, black: c2:c9 a8, red: f7}
turns:
  - roll: [1, 1]
    caption:
      en: A red piece stands at the wall next to the Ram.
      ru: Красная фишка встаёт сбоку от головы.
    moves: [a8-a10-c10, f7-f10-d10]
    result:
      caption:
        en: The head enters the breach and makes a pair with it. The pierced piece and its neighbour both leave.
        ru: Голова Тарана входит в брешь — получается пара. С доски уходят и пробитая фишка, и соседняя.
    expect: {steps: 9, rams: [c10 up], removed: c11 d11}
