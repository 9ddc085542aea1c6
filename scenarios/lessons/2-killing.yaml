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
        en: Any two sides will do, such as the left and the top. A diagonal neighbour does not count.
        ru: Годятся любые две стороны, например слева и сверху. Сосед по диагонали не в счёт.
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
        The edge of the board and a village never attack. It always takes two pieces.
        Move both of yours, and kill the gold piece in the corner.
      ru: |-
        Край доски и деревня не нападают. Всегда нужны две фишки.
        Передвиньте обе свои фишки и убейте золотую в углу.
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
        caption:
          en: The killed leave only when the turn ends, and until then are in the way.
          ru: Убитых снимают только в конце хода, а до этого их клетки заняты.
      - e1-e4
      - g1-g4
    result:
      caption:
        en: You may step between two enemies. They kill only in their own turn.
        ru: "Встать между двумя врагами можно: они убьют только в свой ход."
    grade: good
    expect: {steps: 12, removed: c4 f4}
