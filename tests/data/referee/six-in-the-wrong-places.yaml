view: {lang: ru}
position:
  red: a12:f12 l24 l25 m23 n23 o24 h22
  black: n12:z12 t11:x11
  silver: a15:g15 i15:m15 c16:f16 m26
  gold: n15:z15 r16:w16
turns:
  - side: красно-чёрные
    roll: [1,2]
    moves: [h22 на o25]
