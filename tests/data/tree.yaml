# A game with what-ifs, a reset, variations within variations, and a victory in one of them.
board: {size: 8x8, castles: {red-black: d1:e2, silver-gold: d6:e7}}
position: {red: a1 c6 c7 d8 d5, black: e5 f4 b3, silver: h8 h5, gold: c3 g2}
turns:
  - moves: [b3-b4]
    variations:
      - caption: The castle could have fallen at once.
        turns:
          - moves: [f4-f6]
            expect: {winner: red-black}
  - undo: true
    moves: [h5-g4]
    expect: {illegal: orthogonal-step}
  - undo: true
    moves: [h5-g5]
  - moves: [h5-f5-f6]
    variations:
      - turns:
          - moves: [g2-g3]
            variations: {turns: {pass: true}}
          - moves: [b4-b3, f4-d4-d3]
            expect: {removed: c3}
  - position: {red: a1 c6 c7, black: b2 f4, silver: h8 f6, gold: c3 g2}
    moves: [b2-b3, f4-c4]
    variations:
      - turns:
          - moves: [c6-b6]
