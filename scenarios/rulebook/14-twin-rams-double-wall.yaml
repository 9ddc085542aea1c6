title: {en: Twin Rams at a double wall, ru: Два Тарана у двойного ограждения}
board: {size: 7x16}
position: {gold: a14:g14, silver: a13:g13, black: c2:c11 a10, red: e2:e11 g10}
turns:
  - roll: [1, 1]
    caption:
      en: Two Rams of eleven pierce four pieces and kill the two between them.
      ru: Два Тарана по одиннадцать фишек пробивают четыре фишки. Ещё две гибнут, оказавшись между Таранами.
    moves: [a10-a12-c12, g10-g12-e12]
    expect: {steps: 8, rams: [c12 up, e12 up], removed: c13:e14}
