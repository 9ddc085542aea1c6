title: {en: The example game, ru: Пример партии}
caption:
  en: Both armies have closed their Contours.
  ru: Оба войска замкнули Контуры.

# The rulebook gives the story and the losses, but not the cells. These are one way to play it.
board: war-of-the-roses
position: |
  26 . . . . . . . . . . . . . . . . . . . . . . . . . .
  25 . . . . . . . . . . . . # # . . . . . . . . . . . .
  24 . . . . . . . . . . . . # # . . . . . . . . . . . .
  23 . . . . . . . . . . . . . . . . . . . . . . . . . .
  22 . . . . . . . . . . . . . . . . . . . . . . . . . .
  21 . . . . . . . . . . . . . . . . . . . . . . . . . .
  20 . . . . . . . . . . . . . . . . . . . . . . . . . .
  19 . . . . . . S . S . . . . . . . . G . G . . . . . .
  18 . . . . . S S . S . . . . . . . . G . G G . . . . .
  17 . . S S . S S S S S S . . . . G G G G G G . G . . .
  16 . S S S . S S S S S S . . . . G G G G G G . G G G .
  15 S S S S S S S S S S S S S G G G G G G G G G G G G G
  14 . S . . . . . . . . . . . . . G . . . . . . . . G .
  13 . . . . . . . . . . . . . . . . . . . . . . . . . .
  12 R R R R R R R R R R R R R B B B B B B B B B B B B B
  11 . R R R R R R R R R R . . . . B B B B B B B B B B .
  10 . R R R R R R . . . . . . . . . . . . B B B B B B .
   9 . . . R R R . . . . . . . . . . . . . . B B B . . .
   8 . . . R . R . . . . . . . . . . . . . . B . B . . .
   7 . . . R . R . . . . . . . . . . . . . . B . B . . .
   6 . . . . . . . . . . . . . . . . . . . . . . . . . .
   5 . . . . . . . . . . . . . . . . . . . . . . . . . .
   4 . . . . . . . . . . . . . . . . . . . . . . . . . .
   3 . . . . . . . . . . . . # # . . . . . . . . . . . .
   2 . . . . . . . . . . . . # # . . . . . . . . . . . .
   1 . . . . . . . . . . . . . . . . . . . . . . . . . .
     a b c d e f g h i j k l m n o p q r s t u v w x y z

turns:
  - side: red-black
    roll: [5, 4]
    caption:
      en: Red-black builds two Rams and three pairs.
      ru: Красно-чёрные строят два Тарана и три пары.
    moves: [a12-a14, b10-a10-a12, c12-c13-b13, c11-c12, c10-c11, d7-d6-e6, f7-e7, d8-e8, f12-f13-e13, f11-f12,
      f10-f11, f9-f10, d12-d14-e14, d11-d12, d10-d11, d9-d10, f8-h8-h10, k11-l11, j11-k11, i11-j11, h11-i11,
      s12-s13-l13-l14, t10-o10-o11, s11-s13-p13, u10-s10-s14-q14, u9-s9-s12, u7-u6-v6, w7-v7, w8-v8,
      u12-u13-v13, u11-u12, u8-u11, w12-w14-v14, w11-w12, w10-w11, w9-w10, y12-y13, y11-y12, y10-y11, z12-z14,
      x10-z10-z12]
    result:
      caption:
        en: Five fall, and the wall is broken.
        ru: Убито пять фишек, фронт пробит.
    expect:
      steps: 90
      removed: b14 e15 p14 v15 y14
      contour: {red-black: closed, silver-gold: open}
      winner: none

  - side: silver-gold
    roll: [4, 3]
    caption:
      en: Silver-gold surrounds the Rams and three black pieces, and fires a Ram of its own.
      ru: Серебристо-золотые окружают Тараны и три чёрные фишки и бьют своим Тараном.
    moves: [c15-c14-d14, c16-c15, c17-c16, f17-e17-e16, f15-f14, f16-f15, f18-f16, i15-i13-h13, i16-i15,
      g15-g14-h14, g16-g15, g18-h18, g19-h19, i19-i20-h20, i18-i21-h21, k15-k14, k16-k15, m15-m14, j16-m16-m15,
      p15-p14, p16-p15, t15-t13-s13, t16-t15, r15-r14-s14, r16-r14, q16-r16-r15, r18-s18, r19-s19, t19-t20-s20,
      t18-t21-s21, u15-u13, u16-u15, w15-w14, w16-w15, w17-w16, u18-w18-w17, y15-y14, y16-y15]
    rams: [s13 down]
    marks: [{circle: v16}]
    result:
      caption:
        en: Seven fall, but one gap is left open.
        ru: Убито семь, но одна брешь осталась.
      marks:
        - {label: v16, text: {en: gap, ru: брешь}}
        - {area: h13:h21, colour: blue}
        - {label: h21, text: {en: not fired, ru: не бьёт}, colour: blue}
    expect:
      steps: 63
      removed: e14 e15 l14 q14 s12 v15 z14
      contour: {red-black: open, silver-gold: open}
      winner: none

  - side: red-black
    roll: [2, 2]
    caption:
      en: The fronts have met, so even a low roll makes many pairs.
      ru: Войска сошлись, и даже слабый бросок даёт много пар.
    moves: [e13-e15, g12-g14, g11-g13, i12-i14, l12-l14, m12-m13, o12-o14, r12-r13, r11-r12, v14-v16-t16,
      v13-v18-t18, t12-t14-u14, t11-t12, v12-v15, v11-v13, w12-w13, x12-x14, z12-z14]
    rams: none
    result:
      caption:
        en: Ten fall, with no Ram at all.
        ru: Убито десять, и без Тарана.
    expect:
      steps: 40
      removed: h13 h14 m14 p14 s12 t17 u13 u15 w14 y14
      contour: {red-black: open, silver-gold: open}
      winner: none

  - side: silver-gold
    roll: [3, 1]
    caption:
      en: Now the attackers stand among enemies.
      ru: Теперь нападавшие сами среди врагов.
    moves: [b15-b14, d14-c14, c16-c17, c15-c16, f14-f13, f16-f18, h15-h13, h16-h14, k14-j14, e16-k16, j15-j16,
      d16-e16, n15-n14, p15-p14, q15-q13, s14-t14, u17-t17, t15-u15, w17-w18-u18, w16-v16, y15-y14, x16-y16,
      z15-z17]
    rams: none
    result:
      caption:
        en: Thirteen fall in reply.
        ru: В ответ убито тринадцать.
    expect:
      steps: 35
      removed: a14 e15 g13 g14 i14 o14 p13 r13 t16 t18 u14 v15 x14
      contour: {red-black: open, silver-gold: closed}
      winner: none

  - side: red-black
    roll: [6, 4]
    caption:
      en: Red-black puts all that is left into a double wall.
      ru: Все уцелевшие встают в два ряда.
    moves: [a12-a11, b13-a13-a12, h10-h11, h12-i12, g10-g12-h12, f10-g10-g12, e10-g10-g11, l14-l12, e9-m9-m12,
      e8-n8-n11, m13-o13-o12, q11-r11, p11-q11, o11-p11, v10-s10-s12, v9-s9-s11, v8-t8-t11, v7-v11, v13-v12,
      w13-w12, y13-x13-x12, w10-z10-z11, z14-z12, n11-o11, d10-n10-n11, e7-m7-m11]
    expect:
      steps: 98
      removed: 0
      contour: {red-black: closed, silver-gold: closed}
      winner: none

  - side: silver-gold
    roll: [3, 2]
    grade: mistake
    caption:
      en: Silver-gold builds a Ram of eleven, and leaves a cell of its wall empty.
      ru: Серебристо-золотые строят Таран из одиннадцати и оставляют брешь.
    moves: [r14-s14, f13 to e15, q13-q15, b14-b15, c14-c15, j14-j15, n14-n15, p14-p15, t14-t15, y14-y15,
      v16-v15, y16 to z15, h14-h16, h13-h15, g15 to f16, g17-f17, r17 to s21, t17 to s22, u18 to s23]
    rams: [s13 down]
    marks: [{circle: g15}, {label: g15, text: {en: gap, ru: брешь}}]
    result:
      caption:
        en: Two kills, but the way to its castle is open.
        ru: Убито две, но путь к Замку открыт.
      marks: [{circle: g15}, {label: g15, text: {en: gap, ru: брешь}}]
    expect:
      steps: 41
      removed: s11 s12
      contour: {red-black: open, silver-gold: open}
      winner: none
    variations:
      - caption:
          en: It could have kept its wall whole.
          ru: Фронт можно было сохранить.
        turns:
          - roll: [3, 2]
            caption:
              en: The same attack, but g15 stays.
              ru: Атака та же, но g15 на месте.
            moves: [r14-s14, f13 to e15, q13-q15, b14-b15, c14-c15, j14-j15, n14-n15, p14-p15, t14-t15, y14-y15,
              v16-v15, y16 to z15, h14-h16, h13-h15, r17 to s21, t17 to s22, u18 to s23]
            rams: [s13 down]
            marks: [{circle: g15}]
            result:
              caption:
                en: No roll gets through this wall.
                ru: Такой фронт не пройти ни при каком броске.
              marks: [{contour: silver-gold}]
            expect:
              removed: s11 s12
              contour: {silver-gold: closed}

  - side: red-black
    roll: [6, 6]
    caption:
      en: Two sixes! Six pieces run through the gap.
      ru: Две шестёрки! Шесть фишек идут в брешь.
    marks: [{label: g15, text: {en: gap, ru: брешь}}]
    moves: [g12 to m26, f12 to l25, e12 to l24, h12 to o24, f11 to m23, g11 to n23]
    rams: none
    remove: none
    result:
      caption:
        en: Three pairs at the castle, in 117 steps of 120.
        ru: "Три пары у Замка: 117 шагов из 120."
    expect:
      steps: 117
      removed: 0
      contour: {red-black: open, silver-gold: open}
      winner: red-black
