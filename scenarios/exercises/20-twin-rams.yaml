title: {en: Twin Rams, ru: Два Тарана}
board: {size: 9x14, castles: {silver-gold: d12:e13}, villages: a10:c10 g10:i10}
position: {silver: d10:f10, gold: h13, red: d1:d8 b6, black: f1:f7 h4 i7}
turns:
  - side: red-black
    roll: [1, 1]
    ask:
      en: Take the castle in two turns. Your second roll will be 3 and 3.
      ru: Окружите Замок за два хода. На втором вам выпадет 3 и 3.
    caption:
      en: Two Rams pierce two pieces, and their heads kill the one between.
      ru: Два Тарана пробивают две фишки, а их головы убивают ту, что между ними.
    moves: [b6-b9-d9, i7-i9-f9, h4-h8-f8]
    grade: good
    expect: {steps: 16, removed: 3}
    variations:
      - turns:
          - moves: [b6-b9-d9, i7-i9-e9]
            grade: mistake
            caption:
              en: A Ram and a helper kill only two, and two are enough to guard the castle.
              ru: Таран с помощником убивают только двух, а двух оставшихся хватит на охрану Замка.
            expect: {removed: 2}
          - roll: [1, 1]
            moves: [h13-h14-e14, f10-f11-c11-c14-d14]
            caption: {en: There is room for only two pairs., ru: Места остаётся только для двух пар.}
            expect: {steps: 12}
  - roll: [1, 1]
    caption: {en: One guard can spoil only one corner., ru: Один страж может закрыть только один угол Замка.}
    moves: [h13-h14-e14]
    expect: {steps: 4}
  - roll: [3, 3]
    caption: {en: Six pieces go through the breach., ru: Шесть фишек проходят в брешь.}
    moves: [d10-d11-c11-c14-d14, d9-d11-c11-c13, d8-d11-c11-c12, d7-d11, f10-f12, f9-e9-e11]
    grade: good
    expect: {winner: red-black}
