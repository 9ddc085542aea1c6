title: {en: "Lesson 2. Killing", ru: "Урок 2. Как убивать"}
caption:
  en: It takes two pieces to kill one.
  ru: Чтобы убить одну фишку, нужны две.
board: {size: 9x5}
position: |
  . . . . . . . . .
  . . S . . . G . .
  . . . . . . . . .
  . . . . . . . . .
  . R . R . B . B .
turns:
  # `undo` plays a turn and takes it back; `illegal` names the rule that it is meant to break.
  - side: red-black
    roll: [1, 1]
    undo: true
    caption: {en: "Two red pieces come close. Is it enough?", ru: "Две красные фишки подошли близко. Этого хватит?"}
    moves: [b1-b4, d1-d3]
    remove: c4
    grade: mistake
    expect: {illegal: pair-kill}
  - side: red-black
    roll: [1, 1]
    ask: {en: "Can four pieces kill both enemies?", ru: "Могут ли четыре фишки убить обе вражеские?"}
    grade: good
    caption: {en: Two must stand right beside each enemy., ru: К каждому врагу вплотную встают две фишки.}
    moves:
      - b1-b4
      - d1-d4
      # A move can have a caption of its own.
      - move: f1-f4
        caption: {en: The killed stay until all moves are made., ru: "Убитые стоят, пока не сделаны все шаги."}
      - move: h1-h3-g3
        caption: {en: Any two sides will do. A corner counts too., ru: "Годятся любые две стороны, даже углом."}
    result:
      caption:
        en: Two pieces beside an enemy kill it when the moves end.
        ru: Две фишки рядом с вражеской убивают её в конце хода.
    expect: {steps: 12, removed: c4 g4}
