title: {en: "Five in a row: black's turn", ru: "Пять в ряд: ходят чёрные"}
position: |
  . . . B . . .
  . . . . . . .
  . B S . S B .
  . . . . . . .
turns:
  - side: red-black
    roll: [1, 1]
    caption:
      en: The middle black piece can serve in only one pair. Black chooses which silver piece to remove, and the other plays on.
      ru: Средняя чёрная фишка может войти лишь в одну пару. Чёрные выбирают, какую серебристую снять, а другая остаётся в игре.
    moves: [d4-d2]
    remove: c2
    expect: {steps: 2, removed: c2, spared: e2}
