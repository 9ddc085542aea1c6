title: {en: The head in the breach, ru: Голова в бреши}
board: {size: 7x13}
position: {silver: a11:g11 b12, black: d2:d10}
view: {crop: a8:g13}
turns:
  - side: red-black
    expect: {rams: [d10 up], removed: d11}
  - side: silver-gold
    roll: [1, 1]
    caption:
      en: The wall's own pieces kill the head, and a reserve stands behind the cell that it will leave.
      ru: Голову убивают фишки самого ограждения, а резервная встаёт за клеткой, которая опустеет.
    moves: [b12-d12]
    result: {marks: [{label: d13, text: {en: still closed, ru: Контур цел}}]}
    expect: {removed: d11, contour: {silver-gold: closed}}
