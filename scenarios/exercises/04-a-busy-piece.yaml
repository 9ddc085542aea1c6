title: {en: A busy piece, ru: Занятая фишка}
board: {size: 9x7}
position: {silver: d5, gold: f5, red: e5 b2, black: h2 i1}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Kill both enemy pieces., ru: Убейте обе вражеские фишки.}
    caption:
      en: The piece between them serves in one pair only, so all four are needed.
      ru: Фишка между врагами идёт только в одну пару, поэтому нужны все четыре.
    moves: [b2-b5-c5, h2-f2-f4, i1-i5-g5]
    grade: good
    expect: {steps: 14, removed: 2}
    variations:
      - turns:
          - moves: [b2-b5-c5, h2-h5-g5]
            grade: mistake
            caption:
              en: The piece on e5 cannot serve in two pairs, so only one enemy dies.
              ru: Фишка на e5 не может быть в двух парах сразу, и гибнет только один враг.
            expect: {removed: 1}
