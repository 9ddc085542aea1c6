position: {red: l24 n23 o24 o25 n26 m14:m22, silver: m23 l25 b20}
turns:
  - {side: silver-gold, roll: 2, moves: [b20-b19]}
