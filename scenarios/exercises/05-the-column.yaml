title: {en: The column, ru: Колонна}
board: {size: 9x8}
position: {silver: e4:e6, red: c2 b4 b7, black: g2 h4 h7}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Kill all three. Count your steps., ru: Убейте всех трёх. Считайте шаги.}
    caption:
      en: The middle piece has only two free sides, so the pairs stand along the column.
      ru: У средней фишки свободны только две стороны, поэтому пары встают вдоль колонны.
    moves: [b7-b6-d6, h7-h6-f6, b4-b5-d5, h4-h5-f5, c2-c4-d4, g2-g4-f4]
    grade: good
    expect: {steps: 18, removed: 3}
    variations:
      - turns:
          - moves: [b7-e7, c2-c3-e3, b4-b5-d5, h4-h5-f5]
            grade: mistake
            caption:
              en: The column is surrounded, but only its middle piece has two attackers.
              ru: Колонна окружена, но двое нападающих есть только у средней фишки.
            expect: {removed: e5}
