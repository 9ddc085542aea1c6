board: {size: 14x5}
position: {black: a3:k3, silver: l3:n3, red: n2 n5}
turns:
  - moves: [n5-n4]
