# Silver says that a Ram is only for a closed Contour, and this one can be walked round.
title: {en: "May a Ram strike an open Contour?", ru: "Можно ли таранить разомкнутый Контур?"}
board: {size: 6x12}
position: {silver: a11:d11, black: c2:c9 a8}
turns:
  - roll: [1, 1]
    caption:
      en: The wall is open on the right, but black rams it all the same.
      ru: Справа ограждение открыто, но чёрные всё равно его таранят.
    moves: [a8-a10-c10]
    expect: {steps: 4, rams: [c10 up], removed: c11}
