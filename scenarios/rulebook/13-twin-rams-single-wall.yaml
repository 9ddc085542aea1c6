title: {en: Twin Rams at a single wall, ru: Два Тарана у одинарного ограждения}
board: {size: 7x12}
position: {silver: a11:g11, black: c2:c9 a8, red: e2:e9 g8}
turns:
  - roll: [1, 1]
    caption:
      en: Two Rams one cell apart pierce two pieces. Their heads then kill the one between them as a pair.
      ru: Два Тарана через клетку пробивают две фишки. Третью, оставшуюся между ними, убивает пара из их голов.
    moves: [a8-a10-c10, g8-g10-e10]
    expect: {steps: 8, rams: [c10 up, e10 up], removed: c11:e11}
