position: |
  15 . . . . .
  14 S S S S S
  13 . . R . .
  12 . . R . .
  11 . . R . .
     j k l m n
turns:
  - {side: red, roll: 3, moves: [], rams: [l13 up]}
