title: {en: "Lesson 5. The castle", ru: "Урок 5. Замок"}
caption:
  en: You win by putting a pair at three of the castle's four corners, one piece on each side of the corner. Their colours do not matter. The two lower corners are taken.
  ru: Чтобы победить, займите три угла чужого Замка. У каждого нужна пара фишек любого вашего цвета, по одной с каждой стороны. Два нижних угла уже заняты.
board: {size: 8x8, castles: {silver-gold: d4:e5}}
position: {red: c4 d3, black: e3 f4 c5 g7, silver: a8, gold: h8}
marks: [{area: d6, colour: green}, {circle: d6, colour: green}]
turns:
  - side: red-black
    roll: [1, 1]
    ask: {en: Bring the piece on g7 to the green cell., ru: Приведите фишку g7 на зелёную клетку.}
    moves: [g7-d7-d6]
    result:
      caption:
        en: The castle is judged at the very end of the turn, once any Ram has stepped on and the killed have left.
        ru: Замок проверяют в самом конце хода, когда Тараны уже шагнули вперёд, а убитые сняты.
    grade: good
    expect: {winner: red-black}
  - position: {red: c4 d3 b1, black: e3 f4 g1, silver: c5, gold: a8}
    roll: [1, 1]
    ask:
      en: |-
        A piece beside its own castle is a guard. At its corner there is no room for a pair.
        Win by bringing your last pair to the corner that is free.
      ru: |-
        Фишка возле своего Замка — страж. Угол, у которого он стоит, пара занять не может.
        Приведите последнюю пару к свободному углу и выиграйте.
    moves: [g1-g5-f5, b1-b6-e6]
    result:
      caption:
        en: In a whole game, with both castles on the board, you also win by killing all the enemy's pieces. Most exercises show only a part of a game, so there that does not count.
        ru: В целой партии, когда на доске оба Замка, побеждает и тот, кто убил все фишки соперника. В задачах обычно видна только часть партии, и там это не в счёт.
    grade: good
    expect: {winner: red-black}
