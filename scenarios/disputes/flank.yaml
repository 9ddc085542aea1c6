# Red says that the silver piece is dead. Silver says that a pair must stand on opposite sides.
# `batog dispute FILE` gives the outcome under each reading.
title:
  en: Does a corner pair kill?
  ru: Убивает ли пара, стоящая углом?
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
      en: Black comes up from below, and red is on the left. The silver piece is not between them.
      ru: Чёрная фишка подходит снизу, красная стоит слева. Серебристая — не между ними.
    moves: [e2-c2]
    expect: {steps: 2, removed: c3}
