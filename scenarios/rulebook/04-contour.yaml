title: {en: The Contour and its gap, ru: Контур и брешь в нём}
caption:
  en: Silver-gold's Contour is closed, since no enemy can walk to its castle; a diagonal link is enough. Red-black's has a gap.
  ru: "Контур серебристо-золотых замкнут: к их Замку не пройти, даже там, где фишки касаются лишь углами. В Контуре красно-чёрных есть брешь."
position: |
  . . . . # # . . . .
  . . . . # # . . . .
  S S . . . . . . G G
  . . S S . . G G . .
  . . . . S G . . . .
  . . . . . . . . . .
  . . . . . . . . G .
  . . . . . . . . . .
  R R R R R B B . B B
  . . . . . . . . . .
  . . . . # # . . . .
  . . . . # # . . . .
marks:
  - contour: silver-gold
  - {contour: red-black, colour: blue}
  - {label: h4, text: {en: gap, ru: брешь}, colour: blue}
