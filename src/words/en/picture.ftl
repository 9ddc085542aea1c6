untitled = A position in Batog
opening-position = Opening position
status-turn = Turn { $turn } · { $side }
status-pass = Turn { $turn } · { $side } passes
status-what-if = What if? · { $side }
counter = steps: { $steps }
counter-of = { $steps } / { $budget } steps
panel-before = When the moves end
panel-after = After removal
panel-after-rams = After the strike
panel-threat = If { $side } is to move
legend-route = move
legend-ram = Ram of { $length }
legend-declined = Ram of { $length }, not fired
legend-pierced = { $count } pierced
legend-killed = { $count } killed by { $count ->
    [one] a pair
   *[other] pairs
  }
legend-spared = { $count } spared
legend-removed = removed
legend-struck = { $count } castle { $count ->
    [one] cell
   *[other] cells
  } struck
taken-back = taken back
narrate-ram = a Ram of { $length } against a { $depth ->
    [1] single
   *[other] double
  } wall
narrate-kill = the pair { $a } and { $b } kills { $victim }
narrate-removed = { $count } { $count ->
    [one] piece leaves
   *[other] pieces leave
  } the board
narrate-struck = castle cells struck by a pair: { $count }
describe-board = a board of { $cols } by { $rows } cells
describe-castle = the castle of { $side } is on { $range }

## The page

book-title = Batog in pictures
book-contents = Contents
book-figure = Figure { $number }.
book-first = To the start
book-back = Previous step
book-play = Play or pause
book-next = Next step
book-last = To the end
book-slider = Moment of the animation
book-still = Diagram
