title:
  en: Twin Rams kill what stands between them
  ru: Два Тарана убивают фишку между ними
caption:
  en: A single wall.
  ru: Фронт в один ряд.

# A fragment of the board: 9 columns, 12 rows. d2:d9 means every cell from d2 to d9.
board: {size: 9x12}
position:
  silver: a11:i11
  black: d2:d9 b7
  red: f2:f9 h6

turns:
  - side: red-black
    roll: [1, 1]
    caption:
      en: Two Rams of nine touch the wall, one cell apart.
      ru: Два Тарана по девять фишек встают через одну клетку.
    moves: [b7-b10-d10, h6-h10-f10]
    result:
      caption:
        en: Two are pierced, and the piece between the heads falls too.
        ru: Две пробиты. Фишка между ними зажата и тоже гибнет.
    # batog checks these claims, so the picture cannot go wrong unnoticed.
    expect:
      steps: 11
      rams: [d10 up, f10 up]
      removed: d11 e11 f11
