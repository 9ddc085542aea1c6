title: {en: Remove the guard, ru: Снять стража}
board: {size: 13x13, castles: {silver-gold: f11:g12}}
position: {silver: f10, gold: g13, red: a1 f1 j1, black: k1:m1}
turns:
  - side: red-black
    roll: [1, 1]
    ask:
      en: Two guards are in your way. Take the castle in two turns. Your second roll will be 6 and 6.
      ru: Вам мешают два стража. Окружите Замок за два хода. На втором вам выпадет 6 и 6.
    caption:
      en: Twenty steps are just enough to kill the nearer guard.
      ru: Двадцати шагов как раз хватает, чтобы убить ближнего стража.
    moves: [f1-f9, j1-j10-g10]
    grade: good
    expect: {steps: 20, removed: 1}
    variations:
      - turns:
          - moves: [f1-e1-e11]
            grade: mistake
            caption:
              en: While both guards live, there is room for only two pairs.
              ru: Пока живы оба стража, места хватает только для двух пар.
            expect: {steps: 11}
          - roll: [1, 1]
            moves: [g13-e13-e12, f10-e10]
            caption: {en: And you are down to five pieces., ru: А у вас остаётся пять фишек.}
            expect: {removed: e11}
  - roll: [1, 1]
    caption: {en: One guard can spoil only one corner., ru: Один страж может закрыть только один угол Замка.}
    moves: [g13-h13-h11]
    expect: {steps: 3}
  - roll: [6, 6]
    caption: {en: The pairs stand at the other three., ru: Пары встают у трёх остальных углов.}
    moves: [a1-a13-f13, g10-e10-e12, f9-e9-e11, m1-m13-g13, l1-l12-h12, k1-k9-f9-f10]
    grade: good
    expect: {winner: red-black}
