title: {en: "Lesson 6. The enemy replies", ru: "Урок 6. Соперник отвечает"}
caption:
  en: The enemy also needs six pieces, as pairs at three corners of your castle. One guard spoils only one corner, and they may roll 6 and 6, which is 120 steps.
  ru: "Сопернику тоже нужны шесть фишек: пары у трёх углов вашего Замка. Один страж закрывает только один угол, а выпасть сопернику может и 6 и 6 — это 120 шагов."
board: {size: 8x8, castles: {red-black: d2:e3}}
position: {red: c3, black: h2, silver: b8:d8, gold: e8:g8}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Put the black piece beside the castle at another corner., ru: Поставьте чёрную фишку вплотную к Замку у другого угла.}
    moves: [h2-f2]
    result:
      caption:
        en: Only two corners are left, and three are needed. A guard that they kill leaves too late to free its cell. Killing one of the six would defend too.
        ru: Свободных углов осталось два, а нужно три. Даже убитого стража снимут слишком поздно. Защититься можно и иначе — убить одну фишку из шести.
    grade: good
    expect: {steps: 2}
    variations:
      - turns:
          - moves: [h2-h4-d4]
            grade: mistake
            caption: {en: Both guards are at one corner., ru: Оба стража стоят у одного угла.}
            expect: {steps: 6}
          - roll: [3, 3]
            moves: [b8-b1-d1, c8-c7-b7-b2-c2, d8-d5-e5-e4, g8-g1-e1, f8-f2, e8-e7-f7-f3]
            expect: {winner: silver-gold}
  - position: {red: f5, black: h4, silver: h7, gold: h8}
    roll: [1, 1]
    ask:
      en: |-
        Some exercises take two turns, and the enemy moves in between.
        Kill the silver piece now, and then the gold one.
      ru: |-
        Бывают задачи в два хода: между ними ходит соперник.
        Убейте сначала серебристую фишку, а потом золотую.
    moves: [f5-f7-g7, h4-h6]
    grade: good
    expect: {removed: h7}
  - roll: [1, 1]
    caption: {en: Gold runs away., ru: Золотая убегает.}
    moves: [h8-c8-c6]
    expect: {steps: 7}
  - roll: [1, 1]
    moves: [g7-c7, h6-d6]
    result:
      caption:
        en: Those are all the rules. In a whole game each side has 72 pieces, on a far larger board.
        ru: Это все правила. В настоящей партии у каждой стороны по 72 фишки, а доска намного больше.
    grade: good
    expect: {removed: c6}
