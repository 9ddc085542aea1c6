title: {en: Two pieces kill one, ru: Две фишки убивают одну}
position: |
  . S . . . . S .
  . . . . . . . .
  . . . . . . . .
  . B . S . . B .
  . . . . . . . .
  . . . . . . . .
  . S . . . . . .
turns:
  - side: silver-gold
    roll: [1, 1]
    caption:
      en: Two silver pieces come up to each black one, from opposite sides or at a right angle.
      ru: К каждой чёрной фишке подходят две серебристые — с противоположных сторон или углом.
    moves: [b7-b5, b1-b3, d4-f4, g7-g5]
    result:
      caption:
        en: Both black pieces leave when all the moves are made.
        ru: Обе чёрные фишки снимают, когда сделаны все шаги.
    expect: {steps: 8, removed: b4 g4}
