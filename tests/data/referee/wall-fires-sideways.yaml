view: {lang: ru}
position:
  red: a12:d12 f12:m12 e5:e13
  black: n12:z12 t11:x11
  silver: a15:m15 c16:d16
  gold: n15:z15 r16:w16
turns:
  - side: красно-чёрные
    roll: [1,2]
    moves: [e5:e13 вверх 1]
  - roll: [2,2]
    moves: [r16-q16]
