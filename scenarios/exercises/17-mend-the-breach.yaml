title: {en: Mend the breach, ru: Залатать брешь}
board: {size: 9x14, castles: {red-black: b2:c3}}
position: {red: a5:e5, black: g5:i5 f3 i1, silver: f8:f14, gold: c9 h11}
turns:
  - side: red-black
    roll: [1, 1]
    ask:
      en: Keep the enemy from your castle for two turns running.
      ru: Два хода подряд не подпускайте врага к своему Замку.
    caption: {en: First the gap is closed., ru: Сначала надо закрыть проход.}
    moves: [f3-f5]
    grade: good
    expect: {contour: {red-black: closed}}
  - roll: [1, 1]
    caption: {en: They build a Ram and break in., ru: Враг строит Таран и пробивает ограждение.}
    moves: [c9-c6-f6, h11-h7-f7]
    expect: {removed: f5}
  - roll: [1, 1]
    caption:
      en: The wall kills the Ram's head, and a piece behind the breach closes the Contour again.
      ru: Ограждение убивает голову Тарана, а фишка за брешью снова замыкает Контур.
    moves: [i1-f1-f4]
    grade: good
    expect: {contour: {red-black: closed}}
    variations:
      - turns:
          - moves: []
            grade: mistake
            caption:
              en: Your two pieces beside the Ram's head kill it. But the breach stays open.
              ru: Голову Тарана убивают две ваши соседние фишки. Но брешь остаётся открытой.
            expect: {removed: f5}
          - roll: [5, 5]
            moves: [f6-f1-b1, f7-f1-c1, f8-f2-d2, f9-f3-d3, f10-f4-a4-a2, f11-f4-c4]
            expect: {winner: silver-gold}
