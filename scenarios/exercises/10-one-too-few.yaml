title: {en: One too few, ru: Одной не хватит}
board: {size: 13x13, castles: {red-black: b2:c3}}
position: {red: k13, black: m11, silver: a6 c7 e5, gold: f2 g4 h9}
turns:
  - side: red-black
    roll: [1, 1]
    ask:
      en: You have too few steps to bring both pieces home to the castle. Save it another way.
      ru: Довести до Замка обе фишки не хватит шагов. Спасите его иначе.
    caption:
      en: It takes six to surround a castle, and now the enemy has five.
      ru: Чтобы окружить Замок, нужны шесть фишек, а у соперника осталось пять.
    moves: [k13-h13-h10, m11-m9-i9]
    grade: good
    expect: {removed: 1}
    variations:
      - turns:
          - moves: [k13-d13-d3]
            grade: mistake
            caption:
              en: One guard spoils only one corner of the castle.
              ru: Один страж закрывает только один угол Замка.
            expect: {steps: 17}
          - roll: [2, 2]
            moves: [a6-a2, c7-c5-a5-a3, e5-b5-b4, f2-f1-b1, g4-g1-c1, h9-h2-d2]
            expect: {winner: silver-gold}
