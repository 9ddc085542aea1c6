title: Колонна в плену
view: {lang: ru, crop: auto}
position: {чёрные: m12:m15, серебряные: l12:l15 p14:p17}
turns:
  - roll: [1, 1]
    caption: Серебристые встают по обе стороны колонны.
    moves: [p14 на n12, p15 на n13, p16 на n14, p17 на n15]
    expect: {removed: m12:m15}
