title: {en: The castle taken by six, ru: Замок окружён шестью фишками}
board: {size: 10x9, castles: {silver-gold: e6:f7}}
position: {red: b5 c3 e2, black: f2 i3 d6, silver: a9:b9, gold: i8:j9}
turns:
  - roll: [1, 2]
    caption:
      en: A castle falls when three of its four cells each have two enemies beside them. That takes six pieces.
      ru: Замок окружён, если у трёх из четырёх его клеток стоит по паре — всего шесть фишек.
    moves: [b5-b8-e8, c3-c7-d7, e2-e5, f2-f5, i3-i6-g6]
    expect: {steps: 22, removed: 0, winner: red-black}
