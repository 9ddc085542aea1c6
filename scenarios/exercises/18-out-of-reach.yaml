title: {en: Out of reach, ru: Вне удара}
board: {size: 10x13, castles: {red-black: e2:f3}}
position: {red: c4, black: h4, silver: e7:e13 b9 b11, gold: h8:h12 j10}
turns:
  - side: red-black
    roll: [1, 1]
    ask:
      en: The enemy has enough pieces for a siege and a Ram. Place two guards so that it cannot win.
      ru: У соперника хватит фишек и на окружение, и на Таран. Поставьте двух стражей так, чтобы он не смог победить.
    caption:
      en: Behind the castle there is no room for a Ram.
      ru: За Замком Тарану негде выстроиться.
    moves: [c4-c1-e1, h4-h1-f1]
    grade: good
    expect: {steps: 10}
    variations:
      - turns:
          - moves: [c4-e4, h4-f4]
            grade: mistake
            caption: {en: In front of the castle a guard can be rammed., ru: Перед Замком стража можно протаранить.}
            expect: {steps: 4}
          - roll: [5, 5]
            moves: [b9-b5-e5, b11-b6-e6, h8-h1-d1-d3, h9-h1-d1-d2, h10-h1-e1, h11-h1-f1, h12-h2-g2]
            expect: {winner: silver-gold}
