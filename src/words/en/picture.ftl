untitled = A position in Batog
opening-position = Opening position
position-alone = The position
position-new = a new position
armies = Pieces left:
position-before = Before turn { $turn }
status-turn = Turn { $turn } · { $side }
status-only-turn = { $side }'s turn
status-to-move = { $side } to move
status-pass = Turn { $turn } · { $side } passes
status-variation = Variation { $turn } · { $side }
status-variation-pass = Variation { $turn } · { $side } passes
status-fork = Variation { $variation }
status-rewind = ◀◀ Back to turn { $turn }
variation-begins = what could have happened instead of turn { $turn }
variation-ends = the pieces are back where they stood
status-resume = ▶▶ Back to the real game
status-graded = { $heading } · { $grade }
status-what-if = What if? · { $side }
counter = steps: { $steps }
counter-of = { $steps } / { $budget } steps
panel-before = When the moves end
panel-after = After removal
panel-after-rams = After the strike
panel-threat = If { $side } is to move
legend-route = a piece's way
legend-ribbon = { $count } pieces go this way (×{ $count })
legend-ribbon-any = several pieces go this way
move-of-one = { $from } to { $to }, { $steps }
move-of-many = { $pieces }, { $steps }
legend-ram = Ram of { $length }
legend-ram-any = a Ram, with its length
legend-advance = how far the Ram has gone
legend-declined = Ram of { $length }, not fired
legend-declined-any = a Ram that is not fired
legend-stopped = line of { $length }, which cannot fire
legend-stopped-any = a line that cannot fire
legend-depth = wall { $depth } deep
legend-depth-any = the wall's rows, counted
legend-foul = against the rules
legend-stays = stays where it is
legend-pierced = { $count } pierced by a Ram
legend-pierced-any = pierced by a Ram
legend-killed = { $count } killed by { $count ->
    [one] a pair
   *[other] pairs
  }
legend-killed-any = killed by a pair
legend-spared = { $count } spared
legend-spared-any = spared
legend-removed = { $count } removed
legend-removed-any = removed
legend-tray = { $count } removed, set out under the board
legend-tray-any = the dead, set out under the board
legend-struck = { $count } { $count ->
    [one] pair strikes
   *[other] pairs strike
  } the castle
legend-struck-any = a castle's cell that a pair strikes
legend-contour = closed Contour
legend-gap = way through an open Contour
legend-disputed = its fate is not as under our defaults
legend-back = { $count } put back
legend-back-any = put back
legend-unsure = this cell may have been misread
legend-unseen = nobody saw this cell, and it matters
legend-changed = a piece has left or come
legend-lacking = one more piece here would win
position-reset = the position was reset before this turn, to the pieces as they really stood
taken-back = taken back
grade-good = ✓ Right
grade-mistake = ✗ A mistake
countdown = Answer in { $left }  { $dots }
narrate-rams = { $count ->
    [1] a Ram
    [2] two Rams
   *[other] { $count } Rams
  } of { $length } against a { $depth ->
    [1] single
   *[other] double
  } wall
narrate-kill = the pair { $a } and { $b } kills { $victim }
narrate-kill-unnamed = a pair kills
narrate-kills = { $count } pieces are each caught by two
narrate-removed = { $count } { $count ->
    [one] piece leaves
   *[other] pieces leave
  } the board
narrate-found-moves = unrecorded moves: one possible way
narrate-struck = pairs strike { $count } castle cells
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

