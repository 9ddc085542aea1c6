# Both agree that the silver piece falls. They differ on where the Ram stops.
title: {en: "Where does the Ram stop?", ru: "Где останавливается Таран?"}
board: {size: 5x13}
position: {silver: a11:e11, black: c2:c9 a8}
turns:
  - roll: [1, 1]
    caption:
      en: A Ram of nine pierces a single wall.
      ru: Таран из девяти фишек пробивает одинарное ограждение.
    moves: [a8-a10-c10]
    expect: {steps: 4, removed: c11, position: {silver: a11:b11 d11:e11, black: c3:c11}}
