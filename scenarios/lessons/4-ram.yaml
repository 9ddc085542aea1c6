title: {en: "Lesson 4. The Ram", ru: "Урок 4. Таран"}
caption:
  en: No pair can kill a piece in a straight wall. That takes a Ram, nine pieces in an unbroken row or column whose head touches the enemy.
  ru: "Фишку в прямом ограждении парой не убить. Нужен Таран: девять фишек подряд, по вертикали или горизонтали, головой вплотную к врагу."
board: {size: 9x14}
position: {silver: a12:i12, black: e3:e10, red: h9}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: "Eight are in line. Make the red piece the head, on e11.", ru: "Восемь уже стоят. Поставьте красную фишку головой, на e11."}
    moves: [h9-h11-e11]
    result:
      caption:
        en: The pierced piece leaves, and the Ram steps into its place. The enemy's Contour, which guards the top row here, is open. But in their turn the two neighbours can kill the Ram's head.
        ru: Пробитую фишку снимают, и Таран шагает на её место. Контур соперника (здесь он защищает верхний ряд) разомкнут. Но в ход соперника две соседние фишки смогут убить голову Тарана.
    grade: good
    expect: {rams: [e11 up], removed: 1}
    variations:
      - turns:
          - moves: [h9-h2-e2]
            grade: mistake
            caption: {en: "There are nine, but the head does not touch the wall.", ru: "Их девять, но голова не касается ограждения."}
            expect: {steps: 10}
  - position: {silver: a12:i12, gold: a13:i13, black: e3:e11, red: b2 h2}
    roll: [1, 1]
    ask:
      en: |-
        A double wall takes eleven pieces.
        Add both red pieces to the Ram's tail.
      ru: |-
        Для двойного ограждения нужно одиннадцать фишек.
        Добавьте обе красные фишки в хвост Тарана.
    moves: [b2-e2, h2-h1-e1]
    result:
      caption:
        en: Both pieces are pierced, and the Ram goes right through, to the cell beyond. No Ram pierces a triple wall.
        ru: Пробиты обе фишки, и Таран проходит насквозь, до клетки за ограждением. Тройное он не пробивает.
    grade: good
    expect: {removed: 2}
  - position: {silver: a12:i12, black: e3:e11, red: b8}
    roll: [1, 1]
    ask:
      en: |-
        Once in the breach, a Ram's head can join a pair against a neighbour.
        Put the red helper beside the Ram's head, and kill two.
      ru: |-
        Войдя в брешь, голова Тарана может вместе с другой вашей фишкой убить соседнего врага.
        Поставьте красного помощника рядом с головой Тарана и убейте двух.
    moves: [b8-b11-d11]
    result:
      caption:
        en: The Ram pierces one piece. Its head and the helper kill the next.
        ru: Одну фишку пробивает Таран, а соседнюю убивают его голова и помощник.
    grade: good
    expect: {removed: 2}
  - position: {silver: a12:i12, black: d3:d11, red: f3:f10 h9}
    roll: [1, 1]
    ask:
      en: |-
        Two Rams with one cell between them are twins. Their heads are a pair.
        Complete the red Ram, and kill three.
      ru: |-
        Если между двумя Таранами одна клетка, их головы сами образуют пару.
        Достройте красный Таран и убейте трёх.
    moves: [h9-h11-f11]
    result:
      caption: {en: "Two pieces are pierced, and the one between them is killed. A Ram can strike any enemy, even one in no wall.", ru: "Две фишки пробиты, а та, что между ними, убита. Таранить можно любого врага, даже вне ограждения."}
    grade: good
    expect: {removed: 3}
