# Right: every frame shows a true state; the result's caption comes as the piece falls; the turn that stands is the first.
title: Два Тарана
view: {lang: ru}
board: {size: 9x12}
caption: Контур замкнут. Как убить сразу три фишки?
position: {silver: a11:i11, black: c2:c10, red: g2:g10}
marks: [{contour: silver-gold}]
turns:
  - undo: true
    roll: [1, 1]
    caption: Ошибка — ставим Тараны через две клетки.
    moves: [g2:g10 влево 1]
    result:
      caption: Две фишки между Таранами уцелели.
      marks: [{circle: d11 e11, colour: red}]
      hold: 1
    expect: {removed: c11 f11}
  - roll: [1, 1]
    caption: Правильно — через одну клетку.
    moves:
      - {move: g2:g10 влево 2, marks: [{area: d2:d11, colour: yellow}], hold: 1}
    result: {caption: Фишка между Таранами тоже убита. Итого три!, hold: 2}
    expect: {removed: c11:e11}
