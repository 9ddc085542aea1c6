# Red-black says that silver has built nothing: the nine have stood there all game.
title:
  en: Is a standing line a Ram?
  ru: Считается ли Тараном ряд, который уже стоял?
board: {size: 13x4}
position: |
  . . . . . . . . . B . G .
  S S S S S S S S S B . . .
  . . . . . . . . . B . . .
  . . . . . . . . . B . . .
# Both agree that any enemy can be rammed, so that question is closed.
rules: {ram-target: any}
turns:
  - side: silver-gold
    roll: [1, 1]
    caption:
      en: Black has come round the end of the wall. Gold moves elsewhere, and the wall strikes from the side.
      ru: Чёрные обошли край ограждения. Ходит золотая фишка, а ограждение бьёт сбоку.
    moves: [l4-m4-m2]
    expect: {steps: 3, rams: [i3 right], removed: j3}
