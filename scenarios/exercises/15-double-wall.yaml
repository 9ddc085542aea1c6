title: {en: A double wall, ru: Двойное ограждение}
board: {size: 9x14}
position: {gold: a13:i13, silver: a12:i12, black: e2:e10, red: b8 h4}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Open the enemy's Contour., ru: Разомкните Контур соперника.}
    caption:
      en: A double wall takes eleven, so one piece joins each end of the nine.
      ru: "Для двойного ограждения нужно одиннадцать фишек: к девяти добавляют по одной с каждого конца."
    moves: [h4-h1-e1, b8-b11-e11]
    grade: good
    expect: {steps: 12, removed: e12 e13, contour: {silver-gold: open}}
    variations:
      - turns:
          - moves: [b8-b11-e11]
            grade: mistake
            caption:
              en: Ten pieces are too few for a double wall, and pierce none of it. It takes eleven.
              ru: Для двойного ограждения десяти фишек мало, и они не пробивают ничего. Нужно одиннадцать.
            expect: {removed: 0}
