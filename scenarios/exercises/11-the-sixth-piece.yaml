title: {en: The sixth piece, ru: Шестая фишка}
board: {size: 10x8, castles: {silver-gold: e5:f6}}
position: {red: d5 d6 e4, black: f4 g5 i2, silver: a7:a8, gold: j7:j8}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Win. One piece is enough., ru: Выиграйте одной фишкой.}
    caption:
      en: Only on e7 does the piece make a third pair at the castle.
      ru: Третья пара у Замка получится, только если встать на e7.
    moves: [i2-i7-e7]
    grade: good
    expect: {steps: 9, winner: red-black}
    variations:
      - turns:
          - moves: [i2-i6-g6]
            grade: mistake
            caption:
              en: Six pieces are at the castle, but they make only two pairs.
              ru: Возле Замка шесть ваших фишек, но пар из них вышло только две.
            expect: {steps: 6}
          - roll: [1, 1]
            moves: [a7-e7, j7-f7]
            caption: {en: Guards take the last two places., ru: Стражи занимают два последних места.}
            expect: {steps: 8}
