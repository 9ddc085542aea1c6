position: |
  15 . . S . .
  14 S S S S S
  13 . R . B .
     j k l m n
