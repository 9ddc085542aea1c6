title: {en: Two guards, ru: Два стража}
board: {size: 10x10, castles: {red-black: e2:f3}}
position: {red: b1, black: i1, silver: b10:d10, gold: g10:i10}
turns:
  - side: red-black
    roll: [1, 1]
    ask:
      en: Six enemies are coming for your castle. Stop them with two pieces.
      ru: Шесть врагов идут к вашему Замку. Помешайте им двумя фишками.
    caption:
      en: The guards stand at different corners of the castle, and leave room for only two pairs.
      ru: Стражи стоят у разных углов Замка, и места остаётся только для двух пар.
    moves: [b1-e1, i1-f1]
    grade: good
    expect: {steps: 6}
    variations:
      - turns:
          - moves: [b1-b2-d2, i1-e1]
            grade: mistake
            caption:
              en: Both guards are at one corner of the castle, and the other three are free.
              ru: Оба стража стоят у одного угла Замка, а три других свободны.
            expect: {steps: 7}
          - roll: [3, 3]
            moves: [c10-c3-d3, d10-e10-e4, b10-b5-f5-f4, i10-i1-f1, h10-h2-g2, g10-g3]
            expect: {winner: silver-gold}
