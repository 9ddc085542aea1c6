title: {en: "Which first?", ru: "Кого сначала?"}
board: {size: 8x7, villages: b5 b7}
position: {gold: b6, silver: h1, red: a3, black: e4}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Kill both enemy pieces in two turns., ru: Убейте обе вражеские фишки за два хода.}
    caption:
      en: Gold goes first, and your piece on a6 shuts the way to the shelter on a7.
      ru: Сначала золотая, и ваша фишка на a6 закрывает дорогу в укрытие на a7.
    moves: [a3-a6, e4-c4-c6]
    grade: good
    expect: {removed: 1}
    variations:
      - turns:
          - moves: [a3-a1-g1, e4-h4-h2]
            grade: mistake
            caption: {en: "Silver dies, but gold has a shelter.", ru: "Серебристая гибнет, но у золотой есть укрытие."}
            expect: {steps: 13}
          - roll: [1, 1]
            moves: [b6-a6-a7]
            caption:
              en: On a7 it has just one free side, so no pair can ever kill it.
              ru: На a7 у неё свободна только одна сторона, и пара её уже не убьёт.
            expect: {steps: 2}
  - roll: [1, 1]
    caption: {en: Silver has nowhere to hide., ru: Серебристой негде укрыться.}
    moves: [h1-h7]
    expect: {steps: 6}
  - roll: [1, 1]
    caption: {en: Even a corner has two sides., ru: Даже в углу у фишки две стороны.}
    moves: [c6-h6, a6-g6-g7]
    grade: good
    expect: {removed: 1}
