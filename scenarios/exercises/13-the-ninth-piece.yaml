title: {en: The ninth piece, ru: Девятая фишка}
board: {size: 9x12}
position: {silver: a11:i11, black: e2:e5 e7:e9, red: b7 h3}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Break through the wall., ru: Пробейте ограждение.}
    caption:
      en: One piece mends the line, and the other brings its head up to the wall.
      ru: Одна фишка закрывает разрыв в ряду, другая становится головой Тарана.
    moves: [b7-b10-e10, h3-h6-e6]
    grade: good
    expect: {steps: 12, removed: 1}
    variations:
      - turns:
          - moves: [b7-b6-e6, h3-h1-e1]
            grade: mistake
            caption:
              en: Nine stand in a line, but its head does not touch the wall.
              ru: В ряду девять фишек, но его голова не касается ограждения.
            expect: {removed: 0}
