# Black wants both silver pieces. Silver says that the middle black one can kill only once.
title: {en: "May one piece help in two kills?", ru: "Убьёт ли фишка двоих за ход?"}
board: {size: 5x3}
position: |
  . . B . .
  . . . . .
  B S . S B
turns:
  - side: red-black
    roll: [1, 1]
    caption:
      en: Black steps between two silver pieces. Each now has an enemy on both sides.
      ru: Чёрная фишка встаёт между двумя серебристыми. Теперь каждая зажата с двух сторон.
    moves: [c3-c1]
    expect: {steps: 2, removed: b1, spared: d1}
