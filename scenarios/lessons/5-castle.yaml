title: {en: "Lesson 5. The castle", ru: "Урок 5. Замок"}
caption:
  en: The enemy's castle has four cells. Put a pair beside three of them, and you win.
  ru: У Замка соперника четыре клетки. Поставьте по паре вплотную к трём из них — и вы победили.
board: {size: 8x8, castles: {silver-gold: d4:e5}}
position: {red: c4 d3 c5, black: e3 f4 g7, silver: a8, gold: h8}
marks: [{area: d6, colour: green}]
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Two pairs are ready. Complete the third on the green cell., ru: Две пары готовы. Достройте третью на зелёной клетке.}
    moves: [g7-d7-d6]
    result:
      caption:
        en: Each pair stands round one corner of the castle.
        ru: Каждая пара стоит вокруг одного угла Замка.
    grade: good
    expect: {winner: red-black}
  - position: {red: c4 d3 b1, black: e3 f4 g1, silver: c5, gold: a8}
    roll: [1, 1]
    ask:
      en: |-
        An enemy guard spoils one corner of the castle.
        Win by bringing your last pair to the corner that is free.
      ru: |-
        Вражеский страж занял место у одного угла Замка.
        Приведите последнюю пару к свободному углу и выиграйте.
    moves: [g1-g5-f5, b1-b6-e6]
    result:
      caption:
        en: There is one other way to win, which is to kill all the enemy's pieces.
        ru: Есть и второй способ победить — убить все фишки соперника.
    grade: good
    expect: {winner: red-black}
