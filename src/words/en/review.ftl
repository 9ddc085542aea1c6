review-missed-win = a win was missed: { $deed }, and the roll gave { $budget }
review-handed-over = a win is handed over: { $win }
review-defence = there was a defence, of { $steps }; { $left }
review-win-instead = the win that was missed would have stopped it
review-no-defence = no turn that leaves less of a chance was found for this roll
review-kills-left = kills were left on the board: { $cells }; the same moves could remove { $possible }, not { $removed }
review-open = turn { $turn } is not reviewed: only the table after it is known, and it is not settled whether a legal turn leads there
review-nothing = no missed win, win handed over, opened Contour or kill left on the board was found, and no turn is marked
review-army = { $side } { $count }
review-armies = pieces { $before }; { $after }
review-armies-before = before turn { $turn }, { $armies }
review-armies-after = after turn { $turn }, { $armies }
review-heading = { $turn }; pieces after it, { $armies }
review-no-turns = there is no legal turn to review; add one under `turns`, or ask `batog threat` about the position
review-could-have = Instead of turn { $turn } · { $side }
review-could-follow = After turn { $turn } · { $side } could play
review-no-turn-shown = only a legal turn can be reviewed; choose one
review-left-out = not reviewed, as a what-if, a foul or a turn whose moves are not known: { $count ->
    [one] turn
   *[other] turns
  } { $turns }
review-scope = a turn is compared with the computer's for the same roll, up to the enemy's reply. What it stands to lose is the most that the reply can kill, on average over the 36 throws
review-as-played = the turn played { $outlook }
review-no-better = the computer's turn { $outlook }
review-better = a better turn, of { $steps }, { $outlook }
review-better-safe = { $better }; it leaves the enemy no win
review-better-leaves = { $better }; it leaves the enemy { $chance }
review-marks = { $side }: { $counts }
review-no-marks = { $side }: no marks
outlook = kills { $kills ->
    [0] nobody
   *[other] { $kills }
  } and { $losses ->
    [0] is unlikely to lose anybody
   *[other] stands to lose about { $losses }
  }
judgement-inaccuracy = inaccuracy
judgement-mistake = mistake
judgement-blunder = blunder
count-inaccuracy = { $count } { $count ->
    [one] inaccuracy
   *[other] inaccuracies
  }
count-mistake = { $count } { $count ->
    [one] mistake
   *[other] mistakes
  }
count-blunder = { $count } { $count ->
    [one] blunder
   *[other] blunders
  }
fault-win = { $mark }: it misses a win
fault-chances = { $mark }: it raises the enemy's chances to win by { $count } in 36
fault-pieces = { $mark }: it costs about { $count } { $count ->
    [one] piece
   *[other] pieces
  }
graph = the course of the game
graph-armies = pieces on the board
graph-danger = danger: chances in 36 of losing to the reply
graph-marks = marks: { $marks }
graph-mark = { $sign } { $mark }
graph-turn = turn
missed-title = { $game }, turn { $turn }
missed-ask-win = win in one turn
missed-ask-defend = leave the enemy no win, whatever it rolls
missed-ask-kill = kill at least { $count } { $count ->
    [one] piece
   *[other] pieces
  }
missed-ask-both = { missed-ask-kill }, and { missed-ask-defend }
missed-as-played = this is what happened in the game
missed-needs-folder = --exercises needs a folder, not standard output; name one, as in --exercises homework
missed-kept = { $path } is there already and differs, so it was left as it is; delete it to have it written again
missed-unclear = no exercise was made of { $count ->
    [one] turn
   *[other] turns
  } { $turns }, where it would have been enough to stand more safely, which is no answer that can be checked
missed-none = no turn is marked, so no exercise was written
review-picture-played = the turn played
review-picture-better = a better turn
review-wins = the turn played wins the game
missed-house-rule = in this game { $answers }
review-defence-is-better = there was a defence: the better turn
