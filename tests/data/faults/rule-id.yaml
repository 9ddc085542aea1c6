# Right: Russian only.
title: Три ряда Тарану не пробить
view: {lang: ru, crop: i4:q18}
position: {black: m4:m14, silver: a15:z15 a17:z17, gold: a16:z16}
turns:
  - side: чёрные
    caption: Ограждение из трёх рядов держит удар.
    rams: [m14 вверх]
    expect: {illegal: ram-depth}
