# Both agree that two pieces fall. They differ on where the Ram stops.
title: {en: Where does the Ram stop?, ru: Где останавливается Таран?}
board: {size: 5x15}
position: {gold: a14:e14, silver: a13:e13, black: c2:c11 a10}
turns:
  - roll: [1, 1]
    caption:
      en: A Ram of eleven pierces a double wall.
      ru: Таран из одиннадцати фишек пробивает двойную стену.
    moves: [a10-a12-c12]
    expect: {steps: 4, removed: c13 c14, position: {gold: a14:b14 d14:e14, silver: a13:b13 d13:e13, black: c5:c15}}
