editor-misunderstood = the editor's request was not understood; reload the page ({ $reason })
editor-needs-turn = this belongs to a turn, not to the set-up; add a turn or choose one
editor-no-such-item = there is no such move or mark in this turn
editor-one-axis = a line moves either along the rows or along the columns; move it twice
editor-castle-off-board = a castle takes 2x2 cells, and from { $cell } it would leave the board
editor-on-castle = { $cell } belongs to a castle; erase the castle first
editor-no-piece = no piece stands on { $cell } after this turn
editor-not-played = not played
editor-pieces-lost = { $count } { $count ->
    [one] piece has
   *[other] pieces have
  } lost { $count ->
    [one] its cell
   *[other] their cells
  }: { $cells }; Undo brings everything back
editor-moves-lost = a pass has no moves, so this turn's were deleted; Undo brings them back
editor-move-note-lost = the move's own words and marks went with it; Undo brings them back
editor-foul-mended = the turn is legal now, so its `expect.illegal` was deleted
editor-walls-held = a standing line could now strike as a Ram, and is held in { $count } { $count ->
    [one] turn
   *[other] turns
  }; click its head in a turn to fire it
editor-later-foul = turn { $turn } now breaks a rule
editor-later-differs = turn { $turn } now ends differently, with { $count } removed
editor-steps-and-removed = { $steps }, { $count } removed
editor-plan-cost = { $side }: { $cost }
editor-template-camps = the full camps
editor-template-empty = an empty standard board
editor-template-small = a small empty board
