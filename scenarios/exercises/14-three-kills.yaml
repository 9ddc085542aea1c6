title: {en: Three at once, ru: Три сразу}
board: {size: 9x12}
position: {silver: a11:i11 g10, black: d2:d9 e7, red: a7 f6 i8}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Kill three pieces., ru: Убейте три фишки.}
    caption:
      en: One piece completes the Ram, one helps it to widen the breach, and two make a pair against g10.
      ru: Одна фишка достраивает Таран, вторая помогает ему расширить брешь, а ещё две убивают g10.
    moves: [e7-e10-d10, a7-c7-c10, f6-f10, i8-h8-h10]
    grade: good
    expect: {steps: 16, removed: 3}
    variations:
      - turns:
          - moves: [e7-e10-d10, f6-f10, i8-h8-h10]
            grade: mistake
            caption:
              en: Only two die. The Ram's head could also make a pair, but it has no helper.
              ru: Гибнут только две. Голова Тарана могла бы войти ещё и в пару, но у неё нет помощника.
            expect: {removed: 2}
