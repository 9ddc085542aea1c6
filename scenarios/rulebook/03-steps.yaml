title: {en: Along rows and columns only, ru: Ходят по горизонтали или вертикали}
board: {size: 8x4}
position: {red: b2, black: f2}
turns:
  - roll: [1, 1]
    caption:
      en: Red reaches the cell across a corner in two steps. Black may not cut the corner.
      ru: Красная фишка попадает на клетку наискосок за два шага. Чёрной срезать угол нельзя.
    moves: [b2-b3-c3, f2-g3]
    expect: {illegal: orthogonal-step}
