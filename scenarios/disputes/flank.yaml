# Red says that the silver piece is dead. Silver says that a pair must stand on opposite sides.
# `batog dispute FILE` gives the outcome under each reading.
title:
  en: Does a corner pair kill?
  ru: Убивает ли пара, стоящая углом?
board: {size: 5x4}
position: |
  4 . . . . .
  3 . R S . .
  2 . . . . B
  1 . . . . .
    a b c d e
turns:
  - side: red-black
    roll: [1, 1]
    caption:
      en: Black comes from the right and stops below the silver piece. Red is on its left, so it is not between them.
      ru: Чёрная фишка приходит справа и встаёт под серебристой, красная стоит слева. Серебристая — не между ними.
    moves: [e2-c2]
    expect: {steps: 2, removed: c3}
