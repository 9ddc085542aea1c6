title:
  en: A Ram of eleven pierces a double Contour
  ru: Таран из одиннадцати фишек пробивает двойной Контур
caption:
  en: No way through.
  ru: Насквозь не пройти.

# A fragment of the board: 9 columns, 16 rows. e2:e8 means every cell from e2 to e8.
board: {size: 9x16}
position:
  gold: a14:i14
  silver: a13:i13
  black: e2:e8 b8 c7 g7 h8
marks:
  - contour: silver-gold

turns:
  - side: red-black
    roll: [1, 2]
    caption:
      en: Two rows take a Ram of eleven, so four more pieces join the line.
      ru: На два ряда нужно одиннадцать фишек, и подходят ещё четыре.
    moves: [g7-g9-e9, c7-c10-e10, h8-h11-e11, b8-b12-e12]
    result:
      caption:
        en: Two defenders die, and the head comes out behind the wall.
        ru: Две фишки пробиты, голова встаёт за Контуром.
    # batog checks these claims, so the picture cannot go wrong unnoticed.
    expect:
      steps: 22
      rams: [e12 up]
      removed: e13 e14
      contour: {silver-gold: open}
      position: {black: e5:e15, silver: a13:d13 f13:i13, gold: a14:d14 f14:i14}
