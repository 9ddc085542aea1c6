title: {en: "Lesson 2. Killing", ru: "Урок 2. Как убивать"}
caption:
  en: Silver and gold are the enemy. Two of your pieces beside one of theirs are a pair, and kill it when the turn ends.
  ru: Серебристые и золотые фишки — враги. Две ваши фишки вплотную к вражеской — это пара, и в конце хода она убивает.
board: {size: 8x6}
position: {silver: d4, red: c4, black: g2}
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Put the black piece beside the silver one too., ru: Поставьте чёрную фишку тоже вплотную к серебристой.}
    moves: [g2-g4-e4]
    result:
      caption:
        en: Any two sides will do, even at a right angle. A diagonal does not count.
        ru: Годятся любые две стороны, даже углом. Диагональ не в счёт.
    grade: good
    expect: {steps: 4, removed: d4}
    # A variation is another way to play the same turn. A learner who plays this one is told its caption.
    variations:
      - turns:
          - moves: [g2-g3-e3]
            grade: mistake
            caption: {en: "A diagonal neighbour does not attack.", ru: "Сосед по диагонали не нападает."}
            expect: {steps: 3}
  # `position` sets the pieces up afresh.
  - position: {gold: h6, red: e5, black: g2}
    roll: [1, 1]
    ask:
      en: |-
        The edge of the board, a village and a castle never attack. It always takes two pieces.
        Move both of yours, and kill the gold piece in the corner.
      ru: |-
        Край доски, деревня и Замок не нападают. Всегда нужны две фишки.
        Передвиньте обе свои и убейте золотую в углу.
    moves: [e5-e6-g6, g2-h2-h5]
    result:
      caption:
        en: A piece with only one free side could not be killed by any pair.
        ru: А фишку, у которой свободна только одна сторона, пара убить не может.
    grade: good
    expect: {removed: h6}
  - position: {silver: c4, gold: f4, red: b1 d1, black: e1 g1}
    roll: [1, 1]
    ask:
      en: |-
        You may kill several in a turn, but each of your pieces serves in only one pair.
        Kill both enemies with your four pieces.
      ru: |-
        За ход можно убить нескольких, но каждая ваша фишка участвует только в одной паре.
        Убейте обоих врагов своими четырьмя фишками.
    moves:
      - b1-b4
      # A move can have a caption of its own.
      - move: d1-d4
        caption: {en: The killed stay until all moves are made., ru: "Убитые стоят, пока не сделаны все шаги."}
      - e1-e4
      - g1-g4
    result:
      caption:
        en: Only the side that is moving kills. The enemy does so in its own turn.
        ru: Убивает только тот, чей ход. Соперник сделает это в свой.
    grade: good
    expect: {steps: 12, removed: c4 f4}
