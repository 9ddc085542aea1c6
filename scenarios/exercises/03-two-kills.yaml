title: {en: Two at once, ru: Две сразу}
board: {size: 9x6}
position: {silver: d4, gold: e4, red: a1 c1, black: f1 i1}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Kill both enemy pieces., ru: Убейте обе вражеские фишки.}
    caption:
      en: Each enemy gets a pair of its own, at a right angle.
      ru: К каждому врагу подходят две фишки, сбоку и снизу.
    moves: [c1-d1-d3, a1-a4-c4, f1-e1-e3, i1-i4-f4]
    grade: good
    expect: {steps: 17, removed: d4 e4}
    variations:
      - turns:
          - moves: [c1-c4, f1-f4]
            grade: mistake
            caption:
              en: Two pieces do not kill two. Each enemy needs its own pair.
              ru: Две фишки не убивают двух. На каждого врага нужна своя пара.
            expect: {removed: 0}
          - roll: [1, 1]
            moves: [e4-e5-c5]
            caption: {en: Now it is the enemy who has a pair., ru: Теперь пара получается у соперника.}
            expect: {removed: c4}
