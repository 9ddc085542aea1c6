## One piece's fate

why-when = { $turn ->
    [0] if { $side } ends a turn in the opening position
   *[other] in turn { $turn }, played by { $side }
  }
why-movers = the { $piece } on { $cell } is the mover's { $when }
why-falls = the { $piece } on { $cell } falls { $when }
why-gone = the { $piece } on { $cell } is gone { $when }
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
why-stopped = the turn is illegal: { $reason }
why-removal-stands = its own removal breaks no rule, so a ruling lets that stand
why-stopped-for-this = the turn is illegal, for the reason below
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
