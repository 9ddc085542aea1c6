title: {en: Break in twice, ru: Два прорыва}
board: {size: 9x13}
position: {silver: a11:i11, gold: b13, black: e2:e9, red: h6}
turns:
  - side: red-black
    roll: [1, 1]
    ask:
      en: Open the enemy's Contour. When they mend it, open it again.
      ru: Разомкните Контур соперника. Когда он залатает брешь, разомкните снова.
    caption: {en: The ninth piece completes the Ram., ru: Девятая фишка достраивает Таран.}
    moves: [h6-h10-e10]
    grade: good
    expect: {contour: {silver-gold: open}}
    variations:
      - turns:
          - moves: [h6-h1-e1]
            grade: mistake
            caption:
              en: The piece has joined the tail, and the head does not touch the wall.
              ru: Фишка встала в хвост, и голова не касается ограждения.
            expect: {steps: 8}
  - roll: [1, 1]
    caption:
      en: The wall kills the Ram's head, and gold closes the breach from behind.
      ru: Ограждение убивает голову Тарана, а золотая фишка закрывает брешь сзади.
    moves: [b13-b12-e12]
    expect: {removed: e11, contour: {silver-gold: closed}}
  - roll: [1, 1]
    caption:
      en: Eight are no Ram. But the wall has a bend now, and a bend has room for a pair.
      ru: Восемь фишек — не Таран. Зато в ограждении появился изгиб, а у изгиба есть место для пары.
    moves: [e10-e11, e9-d9-d10]
    result: {marks: [{contour: silver-gold}]}
    grade: good
    expect: {contour: {silver-gold: open}}
    variations:
      - turns:
          - moves: [e10-e11, e3-d3-d10-e10]
            grade: mistake
            caption:
              en: The line touches gold, but it has only eight pieces.
              ru: Ряд упирается в золотую фишку, но в нём только восемь фишек.
            expect: {removed: 0}
