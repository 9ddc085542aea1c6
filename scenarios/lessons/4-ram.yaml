title: {en: "Lesson 4. The Ram", ru: "Урок 4. Таран"}
caption:
  en: A Ram breaks a closed Contour.
  ru: Замкнутый Контур пробивают Тараном.
board: {size: 9x12}
position: {silver: a11:i11, black: e2:e8 c7 g8}
turns:
  - side: red-black
    roll: [1, 1]
    undo: true
    grade: mistake
    caption: {en: "Are eight pieces a Ram?", ru: "Восемь фишек — это Таран?"}
    moves: [e2:e8 up 1, g8-g10-e10]
    rams: [e10 up]
    expect: {illegal: ram-length}
  - side: red-black
    roll: [1, 1]
    ask: {en: "How can black break through?", ru: "Как чёрным прорваться?"}
    grade: good
    caption:
      en: It takes nine in a line, with the head touching the wall.
      ru: Нужны девять в ряд, головой вплотную к ограждению.
    moves: [c7-c9-e9, g8-g10-e10]
    result:
      caption:
        en: The pierced piece leaves, and the Ram steps into the breach. A double wall takes eleven; a triple wall holds.
        ru: Пробитую фишку снимают, и Таран входит в брешь. На двойное ограждение нужно одиннадцать фишек, а тройное не пробить.
    expect: {steps: 8, rams: [e10 up], removed: 1}
