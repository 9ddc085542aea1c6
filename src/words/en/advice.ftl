threat-too-far = { $side } needs { $steps } to take the castle, which no roll gives: 0 chances in 36
threat = { $deed }: it needs a roll of { $roll }{ $roll ->
    [12] {""}
   *[other] {" "}or more
  }, { $chance }
threat-already = { $side } already surrounds the castle: 0 steps, and any roll will do
threat-none = no win was found for { $side }
threat-no-castle = { $side } has no castle to take on this board
threat-game-over = but the game is over: { $side } has won, and no turn follows
plan-taken = there is no way: an enemy, a castle or a village is on { $cell }
plan-too-few = there is no way: { $targets } { $targets ->
    [one] cell is
   *[other] cells are
  } to be filled, and { $side } has { $pieces } { $pieces ->
    [one] piece
   *[other] pieces
  }
plan-walled-off = there is no way: no piece that can be spared can walk to { $cell }
plan-too-far = this takes { $steps }, and a turn has at most 120
plan-beyond-a-turn = this takes at least { $steps }, and a turn has at most 120
plan-unfound = the search found no such turn, but cannot rule one out; it would take at least { $steps }
plan-unkillable = there is no way: no pairs or Rams that kill { $cells } can be formed in one turn
plan-impossible = there is no way: { $reason }; check the two positions and --side
plan-no-way = there is no way: { $reason }
plan-unexplained = there is no way under this reading: { $reason }. `batog dispute --reach` tries every reading
plan-jammed = there is no way: the pieces cannot get past each other
chances = { $chance } { $chance ->
    [one] chance
   *[other] chances
  } in 36
plan-kills = this kills { $cells }: { $chance }
plan-most = this roll kills at least { $count } { $count ->
    [one] piece
   *[other] pieces
  }
plan-most-none = no kill was found for this roll
plan-shortest = no shorter turn does it
plan-at-least = there may be a shorter turn, but it takes at least { $steps }
plan-fits = it fits the roll, which gives { $steps }
plan-cannot = it cannot be done with this roll, which gives { $steps }
plan-undecided = undecided: the roll gives { $steps }, and a turn that short was neither found nor ruled out
plan-heading = A plan · { $side }
plan-heading-undecided = Undecided · { $side }
plan-heading-cannot = Cannot be done · { $side }
plan-no-victim = no piece of { $side } is on { $cell }; `batog show` prints the position
plan-no-victim-on-page = no piece stands on { $cell }; choose the piece to kill
plan-other-board = { $path } has a board of { $other }, and the game one of { $size }; give both the same `board`
plan-after-illegal = { $path } breaks a rule, so its last position is in doubt; see `batog check { $path }`
plan-two-streams = standard input can be read only once; name a file for one of the two positions
opens-contour = this turn opens the Contour of { $side }
plan-cost = { $side }: { $cost }
append-needs-file = --append needs a file, not standard input or a pipe; save the scenario first
append-after-foul = nothing was added, since no turn can follow one that breaks a rule; mend that turn, or choose an earlier one
append-illegal = nothing was added: { $reason }
append-differs = nothing was added, since the file would not replay this turn as planned; write any --rule under `rules` in the file
append-overtaken = nothing was added, since { $path } was changed while the turn was being planned; run the command again
append-done = added to { $path } as turn { $turn }
win-by-castle = { $side } takes the castle in { $steps }
win-by-ram = { $side } takes the castle with a Ram in { $steps }
win-by-annihilation = { $side } wins by annihilation in { $steps }
win-odds = { $deed } { $roll ->
    [2] on any roll
    [12] with a roll of 12
   *[other] with a roll of { $roll } or more
  }, { $chance }
wins-searched = searched: a walk to the castle, a castle taken with Rams, and annihilation, each in one turn. Not searched: wins that take more turns
wins-searched-in-fragment = searched: a walk to the castle and a castle taken with Rams, in one turn and by the pieces entered. Not searched: wins that take more turns, and annihilation, since this is not a whole game
wins-cut = a search stopped at its limit, so a win by annihilation or by Rams, or a shorter one, may have been missed
plan-wins = this turn wins: { $deed }
plan-hands-over = this turn hands over a win: { $win }
plan-most-forgone = killing the most that was found, { $count }, would not win
plan-most-loses = killing the most that was found, { $count }, would hand over a win instead: { $win }
defence-safe = no win was found for { $side } after it
defence-leaves = it leaves the least chance that was found: { $win }
defence-closed = it leaves the Contour of { $side } closed
defence-open = the Contour of { $side } stays open
bad-level = the level is 1, 2 or 3
best-why = it { $deeds }; { $losses ->
    [0] the reply is unlikely to kill anybody
   *[other] the reply can kill about { $losses }
  }
best-and = { $earlier } and { $last }
best-kills = kills { $count } { $count ->
    [one] piece
   *[other] pieces
  }
best-kills-fewer = kills { $count } of a possible { $most }
best-declines-kills = passes up { $most } { $most ->
    [one] kill
   *[other] kills
  }
best-finds-no-kill = has no kill in reach
best-stops-win = takes the enemy's win away
best-lowers-chance = cuts the enemy's chances to win from { $before } to { $after } in 36
best-advances = advances with the spare steps
best-regroups = regroups with the spare steps
game-title = against the computer, level { $level }
game-after-foul = this turn breaks a rule, so no game can go on from it; choose an earlier turn
game-needs-pieces = { $side } has no pieces here; set some up, or start from the camps
