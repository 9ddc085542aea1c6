title:
  en: Six pieces take the castle
  ru: Шесть фишек окружают Замок
caption:
  en: One gap is left.
  ru: Осталась брешь.

# The standard board: 26 by 26, with both castles.
board: war-of-the-roses
position:
  silver: a15:e15 g15:m15 a16:d16 i16:m16 k17:m17
  gold: n15:z15 n16:z16 r17:r24 t17:t23 v17
  red: a8:m8 d13 e13 f12
  black: n8:z8 g13 h13 e11
marks:
  - circle: f15
  - {label: f15, text: {en: the gap, ru: брешь}}

turns:
  - side: red-black
    roll: [6, 6]
    caption:
      en: Two sixes buy 120 steps, just enough to bring six pieces to the castle.
      ru: Две шестёрки дают 120 шагов — ровно столько, чтобы довести до Замка шесть фишек.
    marks:
      - {label: f15, text: {en: the gap, ru: брешь}}
    moves:
      - f12-f26-m26
      - e13-f13-f25-l25
      - g13-f13-f24-l24
      - d13-d14-f14-f23-m23
      - h13-h14-f14-f21-n21-n23
      - e11-e12-f12-f19-o19-o24
    result:
      caption:
        en: Three of four cells is enough.
        ru: Трёх клеток достаточно.
    # `batog threat FILE --turn 0` shows that no shorter way exists.
    expect: {steps: 120, removed: 0, winner: red-black}
