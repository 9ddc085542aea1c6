title: {en: "Lesson 3. The Contour", ru: "Урок 3. Контур"}
caption:
  en: A Contour is a wall that keeps the enemy from your castle.
  ru: Контур — это ограждение, которое не пускает врага к вашему Замку.
board: {size: 10x8, castles: {red-black: e1:f2}}
position: {red: a4:d4 c2, black: h4:j4 g5 h2, silver: c8, gold: h8}
turns:
  - side: red-black
    roll: [1, 1]
    undo: true
    grade: mistake
    caption: {en: Red adds one piece to the wall., ru: Красные добавляют к ограждению одну фишку.}
    moves: [c2-c3-e3-e4]
    result:
      caption: {en: There is still a way in., ru: Проход остался.}
      marks: [{contour: red-black, colour: red}]
      hold: 1
    expect: {contour: {red-black: open}}
  - side: red-black
    roll: [1, 1]
    ask: {en: "How many pieces close the gap?", ru: "Сколько фишек нужно, чтобы закрыть брешь?"}
    grade: good
    caption: {en: Two pieces close the gap., ru: Брешь закрывают две фишки.}
    moves: [c2-c3-e3-e4, h2-h3-f3-f4]
    result:
      caption:
        en: Now the Contour is closed. Nobody steps diagonally, so a diagonal link holds.
        ru: Теперь Контур замкнут. По диагонали не ходят, так что здесь не пройти.
      marks: [{contour: red-black}]
    expect: {steps: 8, contour: {red-black: closed}}
