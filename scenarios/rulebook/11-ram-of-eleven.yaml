title: {en: A Ram of eleven, ru: Таран из одиннадцати фишек}
board: {size: 7x16}
position: {gold: a14:g14, silver: a13:g13, black: d2:d10 b9 f9}
turns:
  - roll: [1, 1]
    caption:
      en: A double Contour takes a Ram of eleven.
      ru: На двойной Контур нужен Таран из одиннадцати фишек.
    moves: [b9-b11-d11, f9-f12-d12]
    result:
      caption:
        en: Two pieces leave, and the head stops one cell beyond the wall.
        ru: Две фишки уходят с доски, а голова встаёт на клетку за ограждением.
    expect: {steps: 9, rams: [d12 up], removed: d13 d14, position: {gold: a14:c14 e14:g14, silver: a13:c13 e13:g13, black: d5:d15}}
