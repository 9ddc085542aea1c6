position: {red: l24 m23 n23 o24 o25 n22 l3 o3, silver: j2 j4 k6 l6 m6 n6 o6 p6 q4 q2}
