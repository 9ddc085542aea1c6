title: Задача дня
view: {lang: ru}
board: {size: 9x12}
position: {silver: a11:i11, black: d2:d9 b7, red: f2:f9 h6}
turns:
  - roll: [1, 1]
    ask: Как убить три фишки за один бросок?
    moves: [b7-b10-d10, h6-h10-f10]
    hold: 10
    result: {caption: Два Тарана через клетку!}
