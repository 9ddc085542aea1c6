title: Как играть в «Батог»
view: {lang: ru}
position: start
caption: Окружите Замок соперника или уничтожьте его войско.
turns:
  - position: {red: k10 m10, black: o10, silver: m15}
    roll: [1, 1]
    caption: Сумму на кубиках умножаем на 10. Это число ходов.
    moves: [k10-k13-l13, o10-o14]
  - position: {silver: k14 o14 z26, black: m12, red: a1}
    roll: [1, 1]
    caption: Две фишки убивают одну.
    moves: [k14-k12-l12, o14-o12-n12]
  - position: {silver: a15:z15, red: m6:m13 k12}
    roll: [1, 1]
    caption: Девять фишек в ряд — это Таран.
    moves: [k12-k14-m14]
  - position: {silver: a15:f15 h15:m15, gold: n15:z15, red: a12:m12 f11:h11, black: n12:z12}
    roll: [6, 6]
    caption: Шесть фишек окружают Замок.
    moves: [g12-g24-l24, g11-g25-l25, f12-g12-g26-m26, h12-g12-g23-n23, f11-g11-g23-m23, e12-g12-g16-o16-o24]
