untitled = A position in Batog
opening-position = Opening position
status-turn = Turn { $turn } · { $side }
status-only-turn = { $side }'s turn
status-pass = Turn { $turn } · { $side } passes
status-what-if = What if? · { $side }
counter = steps: { $steps }
counter-of = { $steps } / { $budget } steps
panel-before = When the moves end
panel-after = After removal
panel-after-rams = After the strike
panel-threat = If { $side } is to move
legend-route = move
legend-ribbon = { $count } pieces go this way
move-of-one = { $from } to { $to }, { $steps }
move-of-many = { $pieces }, { $steps }
legend-ram = Ram of { $length }
legend-declined = Ram of { $length }, not fired
legend-pierced = { $count } pierced by a Ram
legend-killed = { $count } killed by { $count ->
    [one] a pair
   *[other] pairs
  }
legend-spared = { $count } spared
legend-removed = { $count } removed
legend-overrun = { $count } removed where a Ram now stands
legend-struck = { $count } castle { $count ->
    [one] cell
   *[other] cells
  } with two attackers
legend-contour = closed Contour
legend-gap = way through an open Contour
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
describe-move = move { $number }: { $ways }, { $steps }
describe-circle = a circle marks { $cells }
describe-cross = a cross marks { $cells }
describe-area = the area { $cells } is shaded
describe-arrow = an arrow runs { $way }
describe-label = the label on { $cell } says: { $text }
describe-closed = the Contour of { $side } is marked, and is closed
describe-open = an arrow shows the way through the open Contour of { $side }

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
