title: 1. Как ходить
board: {size: 12x7}
position: {red: b2 d2, black: h2, silver: d6 k6}
turns:
  - roll: [1, 1]
    caption: Сумму на кубиках умножаем на 10. Это число ходов.
    moves: [b2-b5-f5, d2-f2-f4, {move: h2-h5, caption: Ходы можно делить между фишками.}]
  - undo: true
    grade: mistake
    moves: [k6-j5]
    expect: {illegal: orthogonal-step}
