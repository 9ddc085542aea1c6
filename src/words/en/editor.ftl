editor-misunderstood = the editor's request was not understood; reload the page ({ $reason })
editor-needs-turn = this belongs to a turn, not to the set-up; add a turn or choose one
editor-no-such-item = there is no such move, mark or claim in this turn
editor-one-axis = a line moves either along the rows or along the columns; move it twice
editor-castle-off-board = a castle takes 2x2 cells, and from { $cell } it would leave the board
editor-on-castle = { $cell } belongs to a castle; erase the castle first
editor-not-played = not played
editor-number = no. { $turn } in the file
editor-turn = turn { $turn }
editor-what-if = the what-if that is no. { $turn } in the file
editor-later-claim = { $turn } has a claim that no longer holds
editor-claim-fails = a claim fails
editor-only-after = only the table afterwards is known
editor-never-played = this turn is not played, since { $turn } breaks a rule. Its moves are drawn as written, on the position where the game stops
editor-not-shown = this is the opening position; to change turn 1, choose it in the list
editor-needs-variation = this turn is not in a variation; choose one in the list
editor-cannot-promote = this variation begins with a `position` of its own, from which the turns that it replaces could not start; exchange them in YAML
editor-variations-lost = the turn's variations went with it; Undo brings them back
editor-variation-lost = that was the variation's only turn, so the variation is gone; Undo brings it back
editor-caption-stays = the variation's caption now stands over the turns that it has changed places with; see that it still fits
editor-walls-fire = a standing line now strikes as a Ram in { $count } { $count ->
    [one] turn
   *[other] turns
  }
editor-camp-taken = a camp needs free cells, and { $cell } is taken; erase it first
editor-setup-refused = nothing was changed, since the turns or marks would no longer fit: { $reason }
editor-places-lost = there was no room for { $places }; place them again in Set up
editor-villages = the villages on { $cells }
editor-castle-red-black = red-black's castle
editor-castle-silver-gold = silver-gold's castle
editor-camp-red = the red camp
editor-camp-black = the black camp
editor-camp-silver = the silver camp
editor-camp-gold = the gold camp
editor-pieces-lost = { $count } { $count ->
    [one] piece has
   *[other] pieces have
  } lost { $count ->
    [one] its cell
   *[other] their cells
  }: { $cells }; Undo brings everything back
editor-moves-lost = a pass has no moves, so this turn's were taken out; until you close or reload the file, unticking Pass brings them back
editor-move-note-lost = the move's own words and marks went with it; Undo brings them back
editor-later-foul = { $turn } now breaks a rule: { $reason }
editor-later-differs = { $turn } now ends differently, with { $count } removed
editor-later-wins = { $turn } now wins the game
editor-later-no-win = { $turn } no longer wins the game
editor-steps-and-removed = { $steps }, { $count } removed
editor-template-camps = the full camps
editor-template-empty = an empty standard board
editor-template-small = a small empty board
editor-needs-program = this needs the installed program
editor-no-theme = the theme { $theme } is a file, which only the installed program can read; the classic theme stands in for it
editor-roll-too-low = the roll stays, but it does not pay for move { $number }; take moves back until it does
editor-route = { $from } to { $to }
editor-march = { $range } { $direction } { $distance }
editor-contour = Contour of
editor-mark-of-result = { $mark }, when pieces fall
editor-mark-of-move = { $mark }, with move { $number }

## Exercises

learn-aim = you play { $side }. The aim: { $goals }
learn-goal-win = win
learn-goal-closed = the Contour of { $side } is closed
learn-goal-open = the Contour of { $side } is open
learn-goal-kill = kill { $cells }
learn-goal-count = kill at least { $count } { $count ->
    [one] piece
   *[other] pieces
  }
learn-goal-occupy = bring pieces to the cells that the author's turn fills
learn-hint-pieces = the author moves from the green circles, { $cells }, and spends { $steps }
learn-hint-places = the author's pieces end on the green cells: { $cells }
learn-hint-no-moves = no piece has to move
learn-right = right!
learn-right-otherwise = right! The author has another way, of { $author }; yours takes { $own }
learn-miss-win = not yet: this turn does not win
learn-miss-closed = not yet: the Contour of { $side } is open, and the board shows the way in
learn-miss-open = not yet: the Contour of { $side } is closed
learn-miss-kill = not yet. Still standing: { $cells }
learn-miss-count = not yet: this kills { $removed }, and the aim is { $count }
learn-miss-occupy = not yet: your pieces stand on { $held } of the author's { $count }
