board: {size: 6x6}
position: {red: b2, silver: e5}
turns:
  - moves: [b2-c3]
    expect: {illegal: orthogonal-step}
  - moves: [e5-e4]
