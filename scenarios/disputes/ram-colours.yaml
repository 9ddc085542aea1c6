# Silver says that a Ram must be all red or all black. The wall is on the edge, so the Ram stops in it.
title: {en: "May a Ram mix colours?", ru: "Может ли Таран быть двухцветным?"}
board: {size: 5x11}
position: {silver: a11:e11, black: c2:c6, red: c7:c9 e8}
turns:
  - roll: [1, 1]
    caption:
      en: Five black pieces and four red ones make nine.
      ru: Пять чёрных фишек и четыре красные — всего девять.
    moves: [e8-e10-c10]
    expect: {steps: 4, rams: [c10 up], removed: c11}
