title: Клубная партия
view: {lang: ru}
position: start
turns:
  - side: красно-чёрные
    roll: [4, 5]
    moves: [b7:g7 вверх 3, t7:y7 вверх 3, g6 на h10, g5 на i10, t6 на s10, t5 на r10]
  - roll: [6, 5]
    moves: [b20:g20 вниз 3, t20:y20 вниз 3, g21 на m17, f21 на l17, e21 на k17, d21 на j17, t21 на n17, u21 на o17, v21 на p17]
  - side: red-black  # 73 хода; нужно выбросить не меньше 8
    moves: [i10-i17, h10-j10-j16, r10-p10-p16, s10-q10-q17, e6-e8, e8-e9, d6-e6-e8, e10-e15,
            d10-e10, e10-e14, c10-e10, b10-c10, e10-e12, c10-e10, e10-e11, f10-e10, e12-e13,
            e11-e12, e10-e11, g10-e10, e15-e16, e14-e15, e13-e14, e12-e13, e11-e12, e10-e11, e9-e10,
            e8-e9, e5-e8]
  - roll: [2, 3]
    moves: [g17-h17, k17-j17, l17-k17, k17-k16, o17-p17, t17-r17, n17 на o16]
  - roll: [3, 3]
    moves: [t10 на s17, u10 на r16, e9 на c16, e10 на d16]
  - roll: [1, 3]
    moves: [b21 на b16, c21 на c18, w21 на s18, x21 на t16]
  - roll: [6, 5]
    moves: [r16 на p16, e11 на k15, e12 на l16, e13 на n16]
  - side: silver-gold
    moves: [h17-h2-l2, j17-j3-l3, f17-j17-j1-m1, m17-m4, t16-t15-n15-n4, p17-o17-o3]
    remove: none
