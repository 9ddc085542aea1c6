title: {en: "Lesson 5. The castle", ru: "Урок 5. Замок"}
caption:
  en: Surround the enemy's castle and you win.
  ru: Окружите чужой Замок — и вы победили.
board: {size: 10x8, castles: {silver-gold: e5:f6}}
position: {red: b3 c2 e2, black: f2 h2 i3, silver: a7:a8, gold: j7:j8}
turns:
  - side: red-black
    roll: [1, 2]
    undo: true
    grade: mistake
    caption: {en: Six pieces go to the castle., ru: Шесть фишек идут к Замку.}
    moves: [b3-b6-d6, c2-c5-d5, e2-e4, f2-f4, h2-h5-g5, i3-i6-g6]
    result:
      caption:
        en: "Three castle cells must have two attackers each. Here only two do."
        ru: "Пары должны стоять у трёх клеток Замка, а здесь — только у двух."
      marks: [{circle: e5:f5}]
      hold: 1
    expect: {winner: none}
  - side: red-black
    roll: [1, 2]
    ask: {en: "Where must the six stand?", ru: "Куда поставить шесть фишек?"}
    grade: good
    caption: {en: The six stand as three pairs., ru: Шесть фишек встают тремя парами.}
    moves: [e2-e4, c2-c5-d5, f2-f4, h2-h5-g5, b3-b6-d6, i3-i7-e7]
    result:
      caption:
        en: Six pieces strike three of the castle's four cells.
        ru: Шесть фишек бьют по трём из четырёх клеток Замка.
    expect: {steps: 25, winner: red-black}
