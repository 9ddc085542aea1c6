position: {red: e10 g10, silver: f12}
turns:
  - {side: silver-gold, roll: 2, moves: [f12-f11]}
  - {side: red-black, roll: 12, moves: [e10-e9]}
