title: {en: The example game, ru: Пример партии}
caption:
  en: Both armies have left their camps and closed their Contours. Nobody has fallen yet.
  ru: Оба войска вышли из лагерей и замкнули Контуры. Потерь пока нет.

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
    roll: [3, 3]
    caption:
      en: Red-black lines up a Ram on each wing and closes in on the three pieces that stand ahead of the enemy's wall.
      ru: Красно-чёрные ставят по Тарану на каждом крыле и берут в клещи три фишки, стоящие перед чужим фронтом.
    moves: [h11-h10, d8-e8, u8-v8, d7-e7, u7-v7, f7 to e6, w7 to v6, p12 to o14, p11-p12, s12 to q14, s11-s12,
      b12 to a14, c12-c14, x12-x14, y12 to z14, f12 to e14, w12 to v14, d12 to e13, w11 to v13, b10:b11 up,
      c10:c11 up, x10:x11 up, y10:y11 up, d11-d12, w10-w12, w9-w11, w8-w10, f11-f12, d9:d10 up, f8:f10 up]
    result:
      caption:
        en: "Two pierced and three killed by pairs: silver-gold's Contour is broken."
        ru: Две фишки пробиты Таранами, ещё три убиты парами. Контур серебристо-золотых разомкнут.
    expect:
      steps: 60
      removed: b14 e15 p14 v15 y14
      contour: {red-black: closed, silver-gold: open}
      winner: none

  - side: silver-gold
    roll: [2, 2]
    caption:
      en: Silver-gold shuts the breach in front of the red Ram, but not the one in front of the black. Of its own two new Rams, it fires only the gold one.
      ru: Брешь перед красным Тараном серебристо-золотые заделывают, а перед чёрным — нет. Из двух своих новых Таранов они пускают в дело только золотой.
    moves: [f16-e16, g18-h18, r18-s18, g19-h19, r19-s19, i19 to h21, i18 to h20, t19 to s21, t18 to s20,
      i15 to h13, i16-i15, t15 to s13, t16-t15, g15 to h14, g16-g15, p16:p15 down, r15-r14, s15-s14,
      r16 to s15, q16 to r15, w16:w15 down, y16:y15 down]
    rams: [s13 down]
    result:
      caption:
        en: Firing a Ram is a choice. With the pairs, the turn costs red-black seven pieces.
        ru: Бить Тараном не обязательно. Всего красно-чёрные теряют семь фишек.
      marks:
        - {label: v16, text: {en: gap, ru: брешь}}
        - {area: h13:h21, colour: blue}
        - {label: h21, text: {en: not fired, ru: не бьёт}, colour: blue}
    expect:
      steps: 40
      removed: e15 o14 q14 s12 v15 x14 z14
      contour: {red-black: open, silver-gold: open}
      winner: none

  - side: red-black
    roll: [2, 2]
    caption:
      en: The fronts have met, so even a low roll makes many pairs.
      ru: Войска сошлись вплотную, и пары складываются даже при слабом броске.
    moves: [e14-e15, c14-d14, g12-g14, i12-i14, o12-o14, u12-u14, x12-x14, z12-z14, e13-g13, p12-p13,
      q12 to r13, t12-t13, w12-w13, y12-y13, t11-s11, v14 to z16, v13-v15, v12-v14]
    rams: none
    result:
      caption:
        en: Ten pieces fall, with no Ram at all.
        ru: Десять фишек убиты без единого Тарана.
    expect:
      steps: 37
      removed: d15 h13 h14 p14 s12 s13 u15 w14 y14 z15
      contour: {red-black: open, silver-gold: open}
      winner: none

  - side: silver-gold
    roll: [2, 1]
    caption:
      en: The attackers now stand among enemies. Silver-gold needs a step or two for each pair.
      ru: Нападавшие остались среди врагов. На каждую пару серебристо-золотым хватает одного-двух шагов.
    moves: [s14-s13, q15-q13, b15-b14, c15-c14, h15-h14, j15-j14, n15-n14, p15-p14, t15-t14, y15-y14, d16-d15,
      u16-u15, x16-y16, u17 to v16, w17-z17, h14-h13, h16-h14, f15-f13, f17-f15]
    rams: none
    result:
      caption:
        en: "The answer is heavier than the blow: thirteen fall."
        ru: "Ответный удар сильнее: убито тринадцать фишек."
    expect:
      steps: 26
      removed: a14 d14 e15 g13 g14 i14 o14 p13 r13 u14 v15 x14 z16
      contour: {red-black: open, silver-gold: closed}
      winner: none

  - side: red-black
    roll: [6, 6]
    caption:
      en: "Red-black gives up the attack and spends two sixes on defence: all that is left goes into one double wall."
      ru: "Красно-чёрные прекращают атаку и тратят две шестёрки на оборону: все уцелевшие встают в два ряда."
    moves: [z14-z12, t13-t12, w13 to x12, y13-y12, h10 to o12, d10 to a11, g10 to o11, f10 to n11, v14 to w12,
      v8 to p12, e10 to l11, t10-t11, w10 to z11, f9 to m11, e8 to h11, s11-s12, u10 to s11, q11-q12,
      v10 to p11, v9 to q11, i11-i12, e9 to i11, u11-u12, u9-u11, g11-g12, e7 to g11, v11-v12, v7-v11]
    expect:
      steps: 119
      removed: 0
      contour: {red-black: closed, silver-gold: closed}
      winner: none

  - side: silver-gold
    roll: [3, 2]
    caption:
      en: Silver-gold lengthens the gold Ram to eleven. In straightening its wall it leaves one cell empty.
      ru: Серебристо-золотые удлиняют золотой Таран до одиннадцати фишек. Выравнивая фронт, они оставляют одну клетку пустой.
    moves: [r14-s14, f13 to e15, q13-q15, b14-b15, c14-c15, j14-j15, n14-n15, p14-p15, t14-t15, y14-y15,
      v16-v15, y16 to z15, h14-h16, h13-h15, g15 to f16, g17-f17, r17 to s21, t17 to s22, u18 to s23]
    rams: [s13 down]
    marks: [{circle: g15}, {label: g15, text: {en: gap, ru: брешь}}]
    result:
      caption:
        en: Two kills, and a way to its own castle. Only two sixes would be enough to use it.
        ru: Две фишки пробиты, но открыт путь к своему Замку. Чтобы дойти до него, сопернику нужны две шестёрки.
    expect:
      steps: 41
      removed: s11 s12
      contour: {red-black: open, silver-gold: open}
      winner: none
    variations:
      - caption:
          en: Here silver-gold could have kept its wall whole.
          ru: Здесь серебристо-золотые могли сохранить сплошной фронт.
        turns:
          - roll: [3, 2]
            caption:
              en: It lengthens the gold Ram and straightens the wall, and the piece on g15 stays.
              ru: Они удлиняют золотой Таран и выравнивают фронт, а фишка на g15 остаётся на месте.
            moves: [r14-s14, f13 to e15, q13-q15, b14-b15, c14-c15, j14-j15, n14-n15, p14-p15, t14-t15, y14-y15,
              v16-v15, y16 to z15, h14-h16, h13-h15, r17 to s21, t17 to s22, u18 to s23]
            rams: [s13 down]
            marks: [{circle: g15}]
            result:
              caption:
                en: Two kills, and the Contour is closed. No roll lets red-black walk to the castle.
                ru: Две фишки пробиты, свой Контур цел. Ни при каком броске красно-чёрным не дойти до Замка.
              marks: [{contour: silver-gold}]
            expect:
              removed: s11 s12
              contour: {silver-gold: closed}

  - side: red-black
    roll: [6, 6]
    caption:
      en: Two sixes come. Red-black lets its victims be and sends six pieces through the gap.
      ru: Выпадают две шестёрки. Красно-чёрные никого не снимают и ведут в брешь шесть фишек.
    marks: [{label: g15, text: {en: gap, ru: брешь}}]
    moves: [g12 to m26, f12 to l25, e12 to l24, h12 to o24, f11 to m23, g11 to n23]
    rams: none
    remove: none
    result:
      caption:
        en: 117 steps of 120, and the smaller army wins.
        ru: 117 шагов из 120 — и побеждает меньшее войско.
    expect:
      steps: 117
      removed: 0
      contour: {red-black: open, silver-gold: open}
      winner: red-black
