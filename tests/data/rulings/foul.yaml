position: {red: b2, silver: e5}
turns:
  - moves: [b2-c3]
  - position: {red: c3, silver: e5}
    moves: [e5-e4]
