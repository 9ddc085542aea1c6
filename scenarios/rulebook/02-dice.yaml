title: {en: One roll for all the pieces, ru: Один бросок на все фишки}
board: {size: 16x10}
position: {red: a1 c1, black: j1 m1}
turns:
  - roll: [3, 4]
    caption:
      en: The same 70 steps, shared among four pieces.
      ru: Те же 70 шагов поделены между четырьмя фишками.
    moves: [a1-a10-p10-p7, c1-c8-n8-n6, j1-j3-e3-e6-i6, m1-m4-p4-p1]
    expect: {steps: 70, removed: 0}
