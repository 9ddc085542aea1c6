title: {en: "Against the computer, level 1", ru: "Партия с компьютером, уровень 1"}
board: war-of-the-roses
turns:
  - side: red-black
    moves: [g7-g9-m9, t7-t9-n9, g6-g9-l9, t6-t9-o9, g5-g8-m8, t5-t8-n8, g4-g8-l8, t4-t8-o8, g3-k3, t3-p3]
    roll: [6, 2]
  - side: silver-gold
    moves: [g20-g19-b19, g21-l21-l25, t25-o25-o24, u25-t25, v20-v19, x20-x19-w19, y20-x20-x19]
    roll: [2, 1]
    remove: none
  - side: red-black
    moves: [l9-l10, m9-m10, n9-n10, o9-o10, l8-l9, m8-m9, n8-n9, o8-o9, f7-f10-k10, u7-u10-p10, f6-f9-k9, u6-u9-p9, k3-k1-m1, p3-p1-n1]
    roll: [3, 2]
  - side: silver-gold
    moves: [g22-j22-j9, b19-b8-k8, g25-k25-k24-l24, x19-x18-v18, y21-z21-z17]
    roll: [1, 4]
    remove: k9
  - side: red-black
    moves: [k10-j10, l9-k9, l10-l8, m9-m7-k7, w7-w18, v7-v17]
    roll: [2, 3]
  - side: silver-gold
    moves: [b21-a21-a7, b20-b8, b22-b20, f20-f19, d20-d11-l11-l10, d21-d20, d22-d21, d23-d22, d24-d23, d25-d24, l24-l11-m11, l25-l24, o24-o23-n23, u20-u16-v16, u21-u20, v19-v18, w20-v20-v19, z17-w17, x21-x19, x22-x21, x23-x22, x24-x23]
    roll: [5, 4]
    remove: b7 m10 v17 w18
  - side: red-black
    moves: [c7-b7, b6-a6, l8-l9, k9-k10, n10-n11, n9-n10-m10, d7-d9-b9, c6-c8]
    roll: [1, 1]
  - side: silver-gold
    moves: [d20-d7-c7, c20-d20-d8, f19-e19, f21-f9-j9, g23-j23-j11, w17-w11-p11, v16-q16-q10, w19-w7, w25-w26, x19-x8]
    roll: [5, 6]
    remove: c8 j10 p10 x7
  - side: red-black
    moves: [d6-c6, v6-v7, k10-j10, l9-k9, p9-p10, o10-o11, y7-y8, x6-x7, e7-d7, b9-b8-c8, n11-n12-q12-q11, o9-q9, m10-m11-k11, k7-i7-i11, f5-f19, e6-e18]
    roll: [4, 2]
  - side: silver-gold
    moves: [b23-b21, e20-e19, b20-f20, u20-u6-v6, v18-u18-u7, w21-w19]
    roll: [2, 2]
    remove: f19 v7
  - side: red-black
    moves: [x7-v7, u5-u6, i11-i19-f19, q11-q19-t19, q9-q20-s20, o11-o22-n22, k11-k23-m23]
    roll: [2, 6]
  - side: silver-gold
    moves: [b21-b19-e19, f20-g20-g18-f18, e21-i21-i10, e22-e21, e23-e22, g24-k24-k10, f24-k24-k25-l25, v19-v18-s18-s19, t21-t20, w22-w21, w23-w22, w24-w23, v25-w25-w24, w19-w7-y7, y22-y9, x22-y22]
    roll: [6, 3]
    remove: e18 j10 s20 y8
  - side: red-black
    moves: [x5-x7, p10-l10, m23-l23, n22-k22-k24]
    roll: [1, 1]
  - side: silver-gold
    moves: [d21-d20, d22-d21, c22-d22, e24-f24, f23-j23-j24, l25-l24, w21-w8-v8, y9-w9-w7, y22-y7, y25-z25-z6]
    roll: [2, 5]
    remove: f19 k24 t19 v7 y6
  - side: red-black
    moves: [l10-j10, k9-i9, v5-v7, u6-u8, y5-z5, x4-x6-y6, l23-l20-e20, c8-c20, d7-d17-f17, e5-e18]
    roll: [4, 5]
  - side: silver-gold
    moves: [j24-j23-n23, v21-u21, w26-w25, x21-x8]
    roll: [1, 1]
    remove: e20 x7
  - side: red-black
    moves: [c20-c19-d19, w6-w7-x7, v7-v9-x9, u8-w8, f17-f21, j10-j20-e20]
    roll: [4, 4]
  - side: silver-gold
    moves: [c21-c19, d21-d20, b24-b17-e17, l24-l19-e19, e25-e23-g23-g21, f25-g25, c25-f25, b25-c25, s19-w19-w9, w22-w10-x10, x25-x26, v22-y22-y10]
    roll: [4, 5]
    remove: d19 e18 f21 x9
  - side: red-black
    moves: [x7-x9, z5-z10, y6-y9, i9-i18-e18, w5-v5-v11-x11, v4-v10-w10, c6-c18, b7-b19]
    roll: [2, 6]
  - side: silver-gold
    moves: [d20-d17-b17-b18, c24-b24-b20, e22-e21-d21-d17-c17, c23-c19, d24-c24-c23, f22-e22-e21, f24-f18, g21-f21-f20, n23-l23-l24, v23-v11-w11, t20-w20-w12, y23-y11, x23-z23-z17]
    roll: [6, 3]
    remove: b19 c18 e18 e20 x11
  - side: red-black
    moves: [x9-x11, z10-z11, y9-y10, w8-v8-v13-w13, w4-v4-v12, c5-c16, b5-b17]
    roll: [3, 3]
  - side: silver-gold
    moves: [u21-v21-v13, t22-t11-w11, t23-t11-v11, w24-x24-x12-w12, v24-w24, u24-v24, w23-x23-x13, z17-y17-y11, y24-y22, w25-y25-y24, t25-w25]
    roll: [3, 5]
    remove: v12 w13 x11
  - side: red-black
    moves: [c16-c18, w10-v10, u4-u11, y4-x4-x11, w3-w10, e4-e16, d5-d17, u3-t3-t12-v12, t2-t13-u13]
    roll: [2, 6]
  - side: silver-gold
    moves: [f18-f15-e15, c19-e19-e17, u22-t22-t12-u12, y22-y14-u14, w24-w21-u21, w12-w11, w25-w22-t22-t9-x9-x10, x13-y13-y11, y24-z24-z12]
    roll: [5, 3]
    remove: e16 u13 w10 z11
  - side: red-black
    moves: [c18-e18, b17-b16-e16, d4-d15, v10-t10-t13-w13-w12, x3-w3-w10, v3-t3-t13-u13, u2-t2-t14]
    roll: [6, 1]
  - side: silver-gold
    moves: [c25-b25-b26, d22-c22-c16, b20-c20-c17, f25-d25, g25-f25, e21-e19-f19-f17-e17, u23-n23, u21-s21-s14, x26-u26-u14, z12-z9-v9-v11-w11]
    roll: [2, 5]
    remove: d17 t14 x11
  - side: red-black
    moves: [v12-v14, u11-u9-x9-x11, d15-c15, a6-a16-b16]
    roll: [5, 5]
  - side: silver-gold
    moves: [c23-a23-a15-b15, b26-a26-a16, d23-d14-c14, c17-c16, d25-d17-e17, f20-f18, l24-g24-g26, n23-n9-x9-x10, t24-t23-z23-z10]
    roll: [5, 5]
    remove: b16 c15 e18 y10
  - side: red-black
    moves: [v14-t14, u13-s13, w12-z12-z11, y3-y10, e16-e15-c15, c4-c13, b4-b14, b3-a3-a15]
    roll: [3, 3]
  - side: silver-gold
    moves: [e17-e12-a12-a14, f25-d25-d12-b12-b13, f18-f14-c14, c16-d16-d13, a16-d16-d14, g26-s26-s14, v24-v13-t13]
    roll: [5, 5]
    remove: b14 c13 s13
  - side: red-black
    moves: [c15-b15-b14, x11-x12-t12, w10-s10-s13, z11-r11-r14, d3-d12, c3-c13, b2-b12, c2-a2-a13]
    roll: [4, 4]
  - side: silver-gold
    moves: [d14-e14-e11-d11-d3, c14-e14-e4]
    roll: [2, 3]
    remove: e3
  - side: red-black
    moves: [e2-e3, f4-f5-e5, f3-f4]
    roll: [1, 6]
