title: {en: "Lesson 3. The Contour", ru: "Урок 3. Контур"}
caption:
  en: Your castle is at the bottom, and no piece steps into it. A wall of pieces that keeps the enemy from it is a Contour.
  ru: Внизу ваш Замок; в него фишки не заходят. Ограждение из фишек, которое не пускает к нему врага, называется Контуром.
board: {size: 9x8, castles: {red-black: d2:e3}}
position: {red: a5:e5, black: g5:i5 h2, silver: c8, gold: h8}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Close the gap in the wall with the piece on h2., ru: Закройте проход фишкой h2.}
    moves: [h2-f2-f5]
    result:
      caption: {en: "The Contour is closed: no enemy can walk to your castle.", ru: "Контур замкнут: врагу до вашего Замка не дойти."}
      marks: [{contour: red-black}]
    grade: good
    expect: {contour: {red-black: closed}}
  - position: {red: a5:d5, black: f7:i7 h2, silver: c8, gold: h8}
    roll: [1, 1]
    ask:
      en: |-
        Nobody steps diagonally, so pieces that touch by their corners are a wall too.
        Join the two walls with the piece from h2.
      ru: |-
        По диагонали не ходят, поэтому фишки, которые касаются углами, — тоже ограждение.
        Соедините два ограждения фишкой h2.
    moves: [h2-h6-e6]
    result:
      caption:
        en: It is closed. But a piece at a bend has two open sides, so a straight wall is safer.
        ru: Замкнуто. Но у фишки на изгибе открыты две стороны, поэтому прямое ограждение надёжнее.
      marks: [{contour: red-black}]
    grade: good
    expect: {contour: {red-black: closed}}
    variations:
      - turns:
          - moves: [h2-h5-e5]
            grade: mistake
            result:
              caption: {en: There is still a way in., ru: Проход остался.}
              marks: [{contour: red-black, colour: red}]
            expect: {contour: {red-black: open}}
