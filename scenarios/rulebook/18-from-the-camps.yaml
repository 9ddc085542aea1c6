title: {en: From the camps to a wall, ru: Из лагерей — в ограждение}
board: war-of-the-roses
position: start
view: {crop: a1:z9, hide: [routes]}
turns:
  - side: red-black
    roll: [5, 3]
    caption:
      en: One row of each camp has marched to the middle, and two pieces to the edges. That closes the Contour in 76 steps.
      ru: По ряду из каждого лагеря вышло к середине, по фишке — к краям доски. 76 шагов — и Контур замкнут.
    moves: [b6:g6 right 6, t6:y6 left 6, b5-a5-a6, y5-z5-z6]
    result: {marks: [{contour: red-black}]}
    expect: {steps: 76, removed: 0, contour: {red-black: closed}}
