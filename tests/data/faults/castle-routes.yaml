# Right: each arrow ends on its own piece, the order of the moves can be read, and the label is drawn or its absence is reported.
title: Замок окружён
view: {lang: ru, crop: h16:s26}
position: {red: j17 k17 l17, black: o17 p17 q17, silver: a19:l19, gold: n19:z19}
marks:
  - {label: m19, text: брешь в Контуре}
turns:
  - roll: [6, 6]
    caption: Шесть фишек проходят в брешь и бьют по трём клеткам Замка.
    moves: [j17 на m26, k17 на l25, l17 на l24, q17 на o24, p17 на n23, o17 на m23]
    expect: {winner: red-black}
