title: {en: At the edge, ru: У края}
board: {size: 7x7}
position: {silver: a7, gold: b7, red: a2, black: e3}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Kill one of the two enemy pieces., ru: Убейте одну из двух вражеских фишек.}
    caption:
      en: The gold piece has two free sides. The silver one has only one.
      ru: У золотой фишки свободны две стороны, а у серебристой — только одна.
    moves: [a2-b2-b6, e3-e7-c7]
    grade: good
    expect: {steps: 11, removed: 1}
    variations:
      - turns:
          - moves: [a2-a6, e3-e7-c7]
            grade: mistake
            caption:
              en: Each enemy has just one attacker. Holding a line at both ends kills nobody.
              ru: У каждого врага по одному нападающему. Зажать ряд с двух концов мало.
            expect: {removed: 0}
