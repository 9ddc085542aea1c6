threat-too-far = { $side } needs { $steps } to take the castle, which no roll gives: 0 chances in 36
threat-already = { $side } already surrounds the castle: 0 steps, and any roll will do
threat-none = { $side } has no way to take the castle without killing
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
plan-enemy-appeared = there is no way: the piece on { $cell } was not there before, and { $side } does not move in this turn; check that cell and --side
plan-army-changed = there is no way: { $colour } has { $before } on the board before and { $after } after, but a side neither loses nor gains pieces in its own turn; count them again, and check --side
plan-unexplained = there is no way: no legal Rams and pairs remove { $cells } and leave this position; check the cells around them, or try another reading with --rule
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
plan-no-victim = no piece of { $side } is on { $cell }; `batog show` prints the position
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
review-missed-win = a win was missed: the castle was { $steps } away, and the roll gave { $budget }
review-handed-over = a win is handed over: { $side } takes the castle in { $steps } with a roll of { $roll }{ $roll ->
    [12] {""}
   *[other] {" "}or more
  }, { $chance }
review-kills-left = kills were left on the board: { $cells }; the same moves could remove { $possible }, not { $removed }
review-nothing = no missed win, win handed over, opened Contour or kill left on the board was found
review-no-turns = there is no turn to review; add some under `turns`, or ask `batog threat` about the position
review-could-have = Instead of turn { $turn } · { $side }
review-could-follow = After turn { $turn } · { $side } could play
