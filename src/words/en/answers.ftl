## Disputes

either = { $first } or { $second }
both = { $first } and { $second }
as-well = { $first }; { $second }
or-else = { $first }; or { $second }
setting = { $reading }: { $value }
answer-with-setting = { $answer } ({ $setting })
dispute-settled = settled: every reading agrees
dispute-no-turn = no ruling yet: there is a position, but no turn to judge
dispute-add-turn = give the table after the turn with --reach and --side. To ask who would fall if a side struck now, add `turns: [{"{"}side: red-black{"}"}]` with that side
dispute-choose-turn = name one of the file's turns with --turn
dispute-needs-turn = give the turn's moves, or the table after it, and ask again
dispute-illegal-anyway = settled: it is illegal under every reading, and only the reason differs
dispute-turn-is-kept = turn { $turn } already ends in that position; to rule on it, give --turn { $turn } without --reach, --side and --roll
dispute-agreed-on-foul = every reading agrees on that, and on what follows
dispute-unseen = not settled: it rests on cells that nobody saw
dispute-unseen-too = it also rests on cells that nobody saw
played-on = turn { $turn } is { $foul }. The game went on
played-on-unknown = it is unknown whether turn { $turn } was legal: { $doubt }. The game went on
dispute-undecided = undecided: a search ran into its limit
dispute-one-question = it depends on one question. { $question }
dispute-questions = it depends on { $count } questions
dispute-unseen-and-questions = it depends on cells that nobody saw, and on { $count } questions
dispute-first-difference = the outcomes first differ in turn { $turn }
dispute-try-turn = this rereads the whole game; to keep the earlier turns as played and rule on one, add --turn N
variations-skipped = this is about the main line; to ask about a variation, name its turn, as in --turn { $turn }
dispute-rules-go-back = a reading under `rules` or --rule holds for the earlier turns too; to leave those alone, start a new file from the position after turn { $turn }, which `batog show` prints
dispute-turn-alone = only turn { $turn } is judged; the turns before it stand as played
dispute-turn-reset = turn { $turn } is judged from the position that was reset before it
dispute-rest-by-default = where an outcome names no answer, ours holds
dispute-default-answer = { $answer }, our default ({ $setting })
dispute-default-answer-on-page = { $answer }, our default
dispute-for-the-file = for the file: rules: {"{"}{ $settings }{"}"}
outcome-also-falls = unlike under our defaults, { $cells } { $count ->
    [one] falls
   *[other] fall
  } too
outcome-survives = unlike under our defaults, { $cells } { $count ->
    [one] survives
   *[other] survive
  }
outcome-ram-slides = the { $length } pieces on { $cells } slide { $direction } as a Ram, whose head stops on { $cell }
outcome-ram-stays = the { $length } pieces on { $cells } stay where they are: no Ram strikes there
outcome-no-ram = no Ram strikes at { $aim }
dispute-minor = (This only changes where a Ram stops.)
dispute-if-default = our default: if { $condition }
dispute-by-default = under our defaults
dispute-if = if { $condition }
dispute-other-ways = in { $count } more { $count ->
    [one] way
   *[other] ways
  }
dispute-more = { $count } more { $count ->
    [one] outcome is
   *[other] outcomes are
  } left out; agree on a question with --rule NAME=VALUE, or see all with --json
dispute-more-plain = outcomes not shown: { $count }
dispute-agreed = taken as agreed, from the file or --rule: { $settings }
dispute-agreed-on-page = taken as agreed: { $answers }
dispute-rests-on = this also rests on rules that we assumed, or read in one way only:
outcome-undecided = undecided: in turn { $turn } the search for the most kills, or for moves that the roll pays for, ran into its limit
outcome-in-turn = turn { $turn }: { $what }
outcome-nobody-falls = legal, and nobody falls
outcome-removed = legal, and { $count } { $count ->
    [one] piece falls
   *[other] pieces fall
  }: { $cells }
outcome-moves = for example: { $moves }; that is { $cost }
outcome-within-roll-here = { $steps } of the roll's { $budget }, not counting moves elsewhere on the table
outcome-within-roll = { $steps } of the roll's { $budget }
outcome-ram-stops = the Ram of { $length } stops with its head on { $cell }
outcome-more = there { $count ->
    [one] is
   *[other] are
  } { $count } more { $count ->
    [one] difference
   *[other] differences
  }
outcome-no-winner = nobody wins; the game goes on
outcome-castle-stands = nobody wins, and the castle stands: { $pieces } beside it give a pair to { $struck } of its cells, not three
outcome-castle-lacks = { $stands }; one more piece would do, on any of { $cells }

## One piece's fate

why-when = { $turn ->
    [0] if { $side } ends a turn in the opening position
   *[other] in turn { $turn }, played by { $side }
  }
why-movers = the { $piece } on { $cell } is the mover's { $when }
why-falls = the { $piece } on { $cell } falls { $when }
why-stands = the { $piece } on { $cell } survives { $when }
why-moved = the piece that you named by { $from } stands on { $to } when the moves end
why-pierced = the Ram of { $length } at { $aim } pierces it, through a { $depth ->
    [1] single
   *[other] double
  } wall
why-killed = { $cell } is killed by the pair { $a } and { $b } beside it
why-killed-after-ram = { $cell } is killed by the pair { $a } and { $b }, which stands beside it once the Ram has advanced
why-busy = { $cell } has the attackers { $attackers }, but each serves one kill, and too few are left after another kill: { $kills }
why-spared = { $cell } could be killed (attackers: { $attackers }), but is spared by choice; removal is optional
why-declined = the Ram of { $length } at { $aim } is legal, but is held in this turn; firing is optional
why-overlap = the Ram at { $aim } cannot fire: it shares a piece with the Ram at { $other }, which did
why-no-ram = the line at { $aim } is no Ram: { $reason }
why-ram-short = it is too short by { $short }, with { $length } { $length ->
    [one] piece
   *[other] pieces
  } where a { $depth ->
    [1] single
   *[other] double
  } wall takes { $needed }
why-behind-ram = it stands behind the Ram at { $aim } and stays: only the front { $length } advance
why-in-ram = it is part of the Ram of { $length } at { $aim }, which pierces { $pierced } and advances { $advance }
why-kills = it kills { $victim }, in the pair { $a } and { $b }
why-neighbour = its neighbour { $reason }
why-safe = it stands beside the enemies { $enemies }, but only the mover kills: it is safe until their turn
why-besieges = it stands at the enemy castle, which holds: { $struck } of its 4 cells { $struck ->
    [one] has
   *[other] have
  } a pair, with { $besiegers } { $besiegers ->
    [one] piece
   *[other] pieces
  } around it; a win takes 3 such cells
why-takes-castle = it is one of { $besiegers } pieces that take the enemy castle, striking { $struck } of its 4 cells
why-held-at-ends = the line { $line } is held only at its ends, by { $a } and { $b }, which kills nothing: each piece in it needs two attackers of its own
why-castle-taken = the castle of { $side } is taken in turn { $turn }
why-castle-holds = the castle of { $side } holds { $turn ->
    [0] in the opening position
   *[other] in turn { $turn }
  }
why-castle-count = enemies beside it: { $besiegers }; its cells with a pair beside them: { $struck } of 4, where a win takes 3
why-castle-cell-struck = { $cell } has the pair { $a } and { $b }
why-castle-cell-one = { $cell } has only one attacker, { $attacker }
why-castle-cell-free = { $cell } has no attacker
why-castle-waits = these pieces are enough, but a castle is taken only as { $side } ends a turn
why-castle-pass = these pieces are enough, but the side passes, and a pass wins nothing
why-castle-would-fall = under the reading castle: { $value } it would be taken
why-castle-would-hold = under the reading castle: { $value } it would hold
why-castle-would-fall-on-page = it would be taken if the rules were read so that { $answer }
why-castle-would-hold-on-page = it would hold if the rules were read so that { $answer }
why-no-contact = it touches no enemy and is in no line that does, so it kills nothing and is no Ram
why-pass = the side passes, and in a pass nothing is removed
why-stopped = the turn is illegal, so nothing is removed: { $reason }
asked-off-board = { $cell } is not on the board
no-piece-there-on-page = no piece stands on { $cell } when the moves end; choose a piece or a castle
limit-search-on-page = so many pieces touch here that finding the most kills takes too long; ask about a smaller part of the fight
why-otherwise-falls-on-page = it would fall if the rules were read so that { $answer }
why-otherwise-stands-on-page = it would survive if the rules were read so that { $answer }
why-otherwise-falls = under the reading { $reading }: { $value } it would fall
why-otherwise-stands = under the reading { $reading }: { $value } it would survive



## What nobody saw

unseen-route = a route crosses { $cells }, which nobody saw; it was open only if they were empty
unseen-named = the turn names { $cells }, and nobody saw what stood there
unseen-line = the line at { $aim } has at least { $pieces } and runs out of sight; it is a Ram if { $cells } are { $side }'s
unseen-wall = nobody saw { $cells }, ahead of the Ram at { $aim }, so the depth of the wall is unknown
unseen-attackers = a piece near the edge may have another attacker: nobody saw { $cells }
unseen-contour = the Contour of { $side } may be open or closed; that rests on { $cells }, which nobody saw
unseen-castle = the castle falls if besiegers stand on { $cells }, which nobody saw
unseen-crossing = pieces may have left the window or entered it, by { $cells }, which nobody saw
unseen-ram = a Ram may have come in from { $cells }, which nobody saw
unseen-ram-outside = a Ram may have struck out of sight, on { $cells }, and its advance takes no steps
unseen-past-edge = the move can be made by way of { $cells }, if the table goes on past the diagram and those cells were empty
unseen-shortcut = a shorter way leads by { $cells }, if the table goes on past the diagram and those cells were empty
unseen-survivors = the loser may have more pieces, on { $cells } or further off, which nobody saw
unseen-but = by the pieces in sight, { $seen }. Yet { $doubt }
unseen-friends = pieces beyond the edge, on { $cells } or further off, might do it
unseen-edge = pieces on { $cells }, which nobody saw, could change who falls at the edge; naming the Rams and the removed pieces in the turn rules that out
unseen-more = more such places: { $count }
unseen-widen = to be sure, widen the window: copy those cells from the table too
unseen-declare-board = the file does not say that the board ends where the diagram does. If it does, add `board: {"{"}size: { $size }{"}"}`; if not, copy those cells from the table too
unseen-declare-board-on-page = nothing says that the board ends here. If it does, go to { page-mode-setup } and press { page-resize } with the size { $cols }×{ $rows }; if not, make the board larger there, and copy those cells from the table too
unseen-if-small-board = if the board ends where the diagram does: { $what }
unseen-if-empty = if the unseen cells were empty: { $what }
unseen-unknown = unknown ({ $rule }): { $doubt }
unseen-unknown-plain = unknown: { $doubt }
unseen-fragment = this is only a part of the table, and only the pieces entered are counted
unseen-windows-differ = the two positions show different parts of the board; what only one of them shows is taken not to have changed
