title: {en: One pair, ru: Одна пара}
board: {size: 7x7}
position: {silver: d6, red: b2, black: f1}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Kill the silver piece., ru: Убейте серебристую фишку.}
    caption: {en: Any two of its four sides will do., ru: Годятся любые две стороны из четырёх.}
    moves: [b2-b6-c6, f1-f6-e6]
    grade: good
    expect: {steps: 11, removed: 1}
    variations:
      - turns:
          - moves: [b2-b5-c5, f1-f5-e5]
            grade: mistake
            caption:
              en: Both pieces touch it only by a corner, and a diagonal does not count.
              ru: Обе фишки касаются её только углами, а диагональ не в счёт.
            expect: {removed: 0}
