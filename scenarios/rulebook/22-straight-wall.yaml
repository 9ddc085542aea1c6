title: {en: A straight wall gives a pair no hold, ru: К ровному ограждению паре не подступиться}
position: |
  S S S S S S S
  G G G G G G G
  S S S S S S S
  B B B B B B B
  . . . . . . .
turns:
  - side: red-black
    caption:
      en: However many come, each piece of the front row has only one enemy beside it. Nobody dies.
      ru: Сколько бы фишек ни подошло, рядом с каждой фишкой переднего ряда лишь один враг. Никто не гибнет.
    marks: [{label: d1, text: {en: one attacker is no pair, ru: один нападающий — не пара}}]
    expect: {removed: 0, contour: {silver-gold: closed}}
