## Names

side-red-black = red-black
side-silver-gold = silver-gold
colour-red = red
colour-black = black
colour-silver = silver
colour-gold = gold
piece-red = red piece
piece-black = black piece
piece-silver = silver piece
piece-gold = gold piece
direction-up = up
direction-down = down
direction-left = left
direction-right = right
aim = { $head } { $direction }
none = none
nobody = nobody
and-more = { $shown } and { $more } more
pieces = { $count } { $count ->
    [one] piece
   *[other] pieces
  }
steps = { $steps } { $steps ->
    [one] step
   *[other] steps
  }
piece-on = { $piece } on { $cell }
army = { $colour } ({ $count }): { $cells }
level-error = error
level-warning = warning
level-illegal = illegal
level-failed = failed
level-note = note

## A turn

turn-line = turn { $turn }, { $side }: { $play }
turn-label = turn { $turn }, { $side }
variation-line = variation { $variation }, instead of turn { $turn }:
turn-pass = passes
turn-no-budget = an impossible roll
turn-dice = rolls { $a } and { $b }, and takes { $steps } of { $budget } steps
turn-sum = rolls { $sum }, and takes { $steps } of { $budget } steps
turn-no-roll = { $steps }, { $sum ->
    [2] for which any roll will do
    [12] for which it needs a roll of 12
   *[other] for which it needs a roll of { $sum } or more
  }
turn-taken-back = this was a what-if, and is taken back
ram-fires = the Ram of { $length } at { $aim } pierces { $pierced } and advances { $advance }
kill = { $victim } falls to { $a } and { $b }
kills = by pairs: { $kills }
rams-declined = Rams not fired: { $rams }
spared = spared: { $cells }
victory-castle = { $side } wins: the castle is taken
victory-annihilation = { $side } wins: no enemy piece is left
turn-played-on = the game went on all the same
contour-closed = { $side } closed
contour-open = { $side } open
contours = Contours: { $first }, { $second }
contours-of-fragment = Contours, counting only the pieces entered: { $first }, { $second }
miss-wrong-places = { $count } pieces stand at the castle ({ $cells }), but in the wrong places: a win takes a pair beside three of its cells, and only { $struck } have one; under the reading castle: any-six they would win
miss-one-short = the castle is one piece short of being taken; any of these cells would do: { $cells }
miss-more = more near misses: { $count }; `batog explain` tells of any piece
note-handful = if this is only a part of a game, add `fragment: true`, and nobody wins: the whole army was entered as { $count } { $count ->
    [one] piece
   *[other] pieces
  }
note-handful-on-page = the whole army was entered as { $pieces }. If there are more on the table, go to { page-mode-setup } and tick “{ page-fragment }”, and nobody wins
note-miscounted = that side was entered with only { $pieces }. If this is a part of the table, add `fragment: true`: a piece may then have come from outside it, or left it
note-miscounted-on-page = that side has only { $pieces } here. If there are more on the table, go to { page-mode-setup } and tick “{ page-fragment }”: a piece may then have come from outside, or left
note-found-moves = nobody wrote the moves down; these are one way from the table before the turn to the table after it
note-foul-not-proven = this foul holds only for the cells as they are written; some are doubtful or out of sight, so `batog dispute` accuses nobody
turn-is-open = only the table after this turn is known, and it is not settled whether a legal turn leads there
note-route = to go there by the shortest free way, write `{ $from } to { $to }`
note-play-on = if the players went on, give the next turn a `position` with the pieces as they then stood
note-expect-foul = to record a foul that was let stand, add `expect: {"{"}illegal: { $rule }{"}"}` to its turn
verdict-played-on = { $file }: illegal in turn { $turn }, as expected, and played on to the end
verdict-variations = { $file }: the main line is in order, but { $count ->
    [one] variation { $variations } is
   *[other] variations { $variations } are
  } not
note-tie = there were several equal sets of victims, and the default took { $cells }; choose another with `remove`
note-standing-ram = the standing line at { $aim } fired as a Ram by default, though this turn's moves were elsewhere; `rams: none` holds it back
note-other-roll = this takes { $steps }, so it needs a higher roll: the turn that it replaces had only { $budget }
note-other-reading = legal under the reading { $reading }: { $value } (try `batog dispute { $file }`)
note-fixed-reading = legal under the reading { $reading }: { $value }, which the file or --rule has ruled out
note-rule-source = the rule { $rule } is { $tag } (see `batog rules { $rule }`)
note-unplayed = the replay stops here; { $count } later { $count ->
    [one] turn is
   *[other] turns are
  } not checked
verdict-legal = { $file }: legal
verdict-as-expected = { $file }: legal, and every expectation holds
verdict-failed = { $file }: legal, but { $count } { $count ->
    [one] expectation fails
   *[other] expectations fail
  }
verdict-illegal = { $file }: illegal in turn { $turn }
verdict-illegal-as-expected = { $file }: illegal in turn { $turn }, as expected

## Broken rules

foul = illegal ({ $rule }): { $reason }
foul-plain = illegal: { $reason }
illegal-game-over = the game is over: { $side } has already won
illegal-turn-order = { $side } has just had its turn; { $other } is next
illegal-dice = dice cannot show { $a } and { $b }; each shows 1 to 6
illegal-roll = two dice cannot give { $number }; their sum is 2 to 12, and the budget 20 to 120 in tens
illegal-no-piece = there is no piece on { $cell } to move
illegal-enemy-piece = the { $piece } on { $cell } is the enemy's; a side moves only its own
illegal-no-piece-in = the side to move has no piece in { $range }
illegal-orthogonal-step = the way from { $from } to { $to } is not along a row or a column; pieces step up, down, left or right, never diagonally
illegal-occupied = the { $piece } on { $cell } is in the way; no piece steps on or jumps over another
illegal-castle-cell = { $cell } is a castle cell, which no piece enters
illegal-village-cell = { $cell } is a village cell, which no piece enters
illegal-edge = the board ends at { $cell }; no piece steps off it
illegal-no-route = no way over empty cells leads to { $cell }
illegal-budget = this move brings the turn to { $needed } steps; its budget is { $budget }
illegal-ram-head = the side to move has no piece on { $cell } to head a Ram
illegal-ram-contact = the head at { $aim } touches no enemy straight ahead
illegal-ram-depth = this wall is { $depth } deep; a Ram pierces 1 or 2, never more
illegal-ram-length = this Ram has { $length } { $length ->
    [one] piece
   *[other] pieces
  }; a { $depth ->
    [1] single
   *[other] double
  } wall takes { $needed }
illegal-ram-colours = this Ram mixes two colours, and under this reading a Ram is of one
illegal-ram-line = this line already stood when the turn began, so under this reading it is no Ram
illegal-ram-target = the defender's Contour is open, so under this reading it cannot be rammed
illegal-ram-overlap = the Rams at { $aim } and { $earlier } share the piece on { $cell }; only one of them can fire
illegal-one-kill-each = { $cells } share attackers, and each attacker serves one kill: only { $possible } of these { $listed } can fall
illegal-enemy-moved = the { $piece } on { $cell } was not there before, and a side moves only its own
illegal-army-changed = { $colour } has { $before } on the board before and { $after } after, but a side neither loses nor gains pieces in its own turn
illegal-piece-missing = the piece from { $cell } is missing: { $count }
illegal-piece-added = the piece on { $cell } is one too many: { $count }
illegal-jammed = the pieces cannot get past each other to { $cell }
illegal-too-far = this takes at least { $steps }, and the roll gives { $budget }
illegal-ram-advance = the Ram at { $aim } would end with its { $length } pieces on { $cells }, but { $cell } shows otherwise
no-pair-empty = there is no piece on { $cell } to remove
no-pair-own = the piece on { $cell } is the mover's own; only enemies are removed
no-pair-corner = { $a } and { $b } hold { $cell } at a corner; under this reading a pair must stand on opposite sides
no-pair-none = { $cell } has no attacker beside it; a kill takes two
no-pair-diagonal = { $cell } is touched only diagonally, by { $diagonal }, which does not count; a kill takes two beside it
no-pair-one = { $cell } has only one attacker, { $attacker }; a kill takes two
no-pair-one-diagonal = { $cell } has only one attacker, { $attacker }; a kill takes two, and a diagonal neighbour ({ $diagonal }) does not count

## Expectations

expect-steps = steps: expected { $expected }, but the turn takes { $found }
expect-removed = expected to be removed: { $expected }; really removed: { $found }
expect-removed-count = pieces removed: expected { $expected }, but the turn removes { $found }
expect-spared = expected to be spared: { $expected }; really spared: { $found }
expect-rams = Rams expected to fire: { $expected }; really fired: { $found }
expect-winner = expected { $expected } to win, but { $found } does
expect-contour-closed = the Contour of { $side } was expected to be closed, but is open; the mark `contour` shows the gap
expect-contour-open = the Contour of { $side } was expected to be open, but is closed
expect-illegal = this turn was expected to break { $expected }, but is legal
expect-other-rule = this turn was expected to break { $expected }, but breaks { $found }
expect-position = the position differs. Expected but not there: { $missing }. There but not expected: { $extra }
reach-other-victims = the turn names { $expected } as removed, but the table afterwards lacks { $found }
reach-untraced = the search found no moves within the roll that lead to the table afterwards, though there may be some; write the moves down
reach-differs = the moves do not lead to the table afterwards; a dispute tells whether any legal turn does. Expected but not there: { $missing }. There but not expected: { $extra }
