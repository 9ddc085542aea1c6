# Red-black has six pieces at the castle and claims the game. Only two castle cells have a pair.
title: {en: "Do any six pieces take the castle?", ru: "Любые ли шесть фишек берут Замок?"}
board: {size: 6x6, castles: {silver-gold: c3:d4}}
position: {red: b3 b4 c2, black: d2 e3 f6, silver: a6}
turns:
  - roll: [1, 1]
    caption:
      en: A sixth piece reaches the castle, but only its two lower cells have a pair.
      ru: К Замку подходит шестая фишка, но пары стоят лишь у двух нижних его клеток.
    moves: [f6-f4-e4]
    expect: {steps: 3, winner: none}
