title: {en: The castle taken by six, ru: Замок окружён шестью фишками}
board: {size: 8x7, castles: {silver-gold: d4:e5}}
position: {red: c4 c5 d6, black: d3 e3 g1}
turns:
  - roll: [1, 1]
    caption:
      en: The sixth piece makes the third pair.
      ru: Шестая фишка замыкает третью пару.
    moves: [g1-g4-f4]
    result: {marks: [{label: g6, text: {en: 3 of 4 win, ru: 3 из 4 — победа}}]}
    expect: {steps: 4, removed: 0, winner: red-black}
