title: {en: "Five in a row: silver's turn", ru: "Пять в ряд: ходят серебристые"}
position: |
  . . . . S . .
  . . . . . . .
  . B S B . B .
  . . . . . . .
turns:
  - side: silver-gold
    roll: [1, 1]
    caption:
      en: Only the side whose turn it is kills. Silver takes the middle black piece and loses nothing, though both of its own stand between enemies.
      ru: Убивает только тот, кто ходит. Серебристые снимают среднюю чёрную фишку и ничего не теряют, хотя сами стоят между врагами.
    moves: [e4-e2]
    expect: {steps: 2, removed: d2}
