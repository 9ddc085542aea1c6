view: {lang: ru}
position: |
  17 . . . . . . .
  16 С С С С З З З
  15 . . . . . . .
  14 . . К . . Ч .
  13 . . К . . . .
  12 . . К . . . .
  11 . . К . Ч . .
  10 . . К . . . .
   9 . . К . . . .
   8 . . К . . . .
   7 К . . . . . Ч
   6 . К . . . . .
     h i j k l m n
turns:
  - side: red-black
    roll: [1, 1]
    moves: [i6-i7-j7, h7-h15-j15, m14-m15-k15]
    rams: [j15 up]
    remove: j16:k16
