title: {en: Two pieces kill one, ru: Две фишки убивают одну}
position: |
  . S . . . . S . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . S . .
  . B . . . S B . . . B .
  . S . . . . . . . . . .
  . . . . . . . . . . S .
turns:
  - side: silver-gold
    roll: [1, 1]
    caption:
      en: Two pieces beside an enemy kill it, from opposite sides or at a right angle. The killed leave only when all moves are made.
      ru: Пара убивает, встав с противоположных сторон или углом. Убитых снимают только в конце хода.
    moves: [b6-b4, g6-g4, k1-k2]
    result:
      caption:
        en: The piece on the right lives, since a diagonal neighbour does not count.
        ru: "Фишка справа уцелела: сосед по диагонали не считается."
    expect: {steps: 5, removed: b3 g3}
