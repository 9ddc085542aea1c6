title: {en: A corner is not enough, ru: Угла недостаточно}
position: |
  . . . . . .
  . S . . . .
  . . B . . .
  . . . . . .
  . . . . . .
  . . S . . .
turns:
  - side: silver-gold
    roll: [1, 1]
    caption:
      en: One silver piece touches black only at a corner, so black lives.
      ru: Одна из серебристых фишек касается чёрной лишь углом, и та остаётся в игре.
    moves: [c1-c3]
    result:
      marks: [{label: b5, text: {en: not beside it, ru: не рядом}}]
    expect: {steps: 2, removed: 0}
