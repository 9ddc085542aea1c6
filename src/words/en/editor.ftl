editor-misunderstood = the editor's request was not understood; reload the page ({ $reason })
editor-needs-turn = this belongs to a turn, not to the set-up; add a turn or choose one
editor-no-such-item = there is no such move, mark or claim in this turn
editor-one-axis = a line moves either along the rows or along the columns; move it twice
editor-castle-off-board = a castle takes 2x2 cells, and from { $cell } it would leave the board
editor-on-castle = the cell { $cell } belongs to a castle; erase the castle first
editor-pass-strikes-nobody = a pass strikes nobody; untick Pass first
editor-not-played = not played
editor-has-question = question
editor-number = no. { $turn } in the file
editor-turn = turn { $turn }
editor-what-if = the what-if that is no. { $turn } in the file
editor-later-claim = { $turn } has a claim that no longer holds
editor-claim-fails = a claim fails
editor-known-by-tables = this turn is known by its two tables. To change it, correct them in { page-mode-setup }; to go on, press { page-end-turn }
editor-later-open = { $turn } is known by its tables, and no legal moves join them now; ask “{ page-rule }” there
editor-side-open = who played is not known
editor-photo-doubted = a later table has the same on { $cells }, so that is now marked there as doubtful
editor-copy-corrected = { $cells } is corrected in the later { $count ->
    [one] table too, which was a copy
   *[other] tables too, which were copies
  } of this one
editor-only-after = only the table afterwards is known
editor-never-played = this turn is not played, since { $turn } breaks a rule. Its moves are drawn as written, on the position where the game stops
editor-not-shown = this is the opening position; to change turn 1, choose it in the list
editor-needs-variation = this turn is not in a variation; choose one in the list
editor-cannot-promote = this variation begins with a position of its own, from which the turns that it replaces could not start, so it cannot take their place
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
editor-here = here { $what }
editor-foul-of-move = { $reason } (move { $number }, { $move })
editor-move-needed = move { $number }, { $move }, needs this one: without it, { $reason }. Take that move back first
editor-later-unplayed = since { $turn } breaks a rule, { $count } later { $count ->
    [one] turn is
   *[other] turns are
  } no longer played; Undo brings the game back

## The twins of the messages that editor/wording.rs lists, with no flags, keys or ids

editor-plain-cannot-edit = the value at line { $line } is shared with another place in the file, or is written in an unusual way; change it in a text editor, or on the YAML tab
editor-plain-canvas-too-small = the board and its words do not fit a picture of { $size }; choose another shape, or show only the action
editor-plain-cell-off-board = the cell { $word } is off the board, whose size is { $cols }x{ $rows }
editor-plain-diagram-castle-middle = the castle on { $range } would lie on the middle line, so that its side is not clear
editor-plain-diagram-castle-twice = there would be a second castle in the half of { $side }
editor-plain-diagram-too-small = a position in the file is drawn as { $drawn }, but the board's size is { $board }
editor-plain-edit-outside = the name { $name } is not that of a scenario in this folder; give one that ends in .yaml
editor-plain-expect-contour-closed = the Contour of { $side } was expected to be closed, but is open
editor-plain-expect-illegal = this turn was expected to break a rule, but is legal
editor-plain-expect-other-rule = this turn was expected to break another rule than the one that it breaks
editor-plain-ffmpeg-missing = an MP4 needs the program ffmpeg, which was not found; install it, or export a GIF
editor-plain-ffmpeg-no-h264 = this ffmpeg cannot make an MP4 that browsers play; install one with libx264, or export a GIF
editor-plain-file-is-picture = this is a picture, not a scenario; to read the pieces off it, open it as a photo
editor-plain-font-lacks = the font lacks { $characters }, so a box is drawn instead; use other characters
editor-plain-left-out = the still leaves out { $what }
editor-plain-left-out-crop = the marks on { $cells }, which are cropped away; export the whole board to show them
editor-plain-left-out-moves = { $what } of single moves; an animation shows each move with its own
editor-plain-left-out-opening = { $what } of the opening position; choose that in the list to export it
editor-plain-left-out-panel = { $what } of the turn's other position; export both positions to show everything
editor-plain-left-out-turns = { $what } of other turns; choose one in the list to export it
editor-plain-limit-picture = the picture is past the limit of { $limit } megapixels (or { $side } pixels a side); show only the action, or choose a shape for it
editor-plain-limit-search = finding the most kills here would take too long, since so many pieces are in the fight
editor-plain-reach-untraced = no moves within the roll were found that lead to the table afterwards, though there may be some
editor-plain-side-not-shown = the two tables do not show who played this turn; choose the side in { page-mode-setup }
editor-plain-side-unknown = it would no longer be clear whose turn comes next; first choose the side in each of the first turns
editor-plain-small-text = the smallest text is { $size } pt, and under { $least } pt it is hard to read in print; show only the action to make it larger
editor-plain-too-many-greys = in grey only { $most } colours of marks can be told apart, and the rest look like the first; use fewer
editor-plain-too-narrow = this picture needs a width of at least { $least }; show only the action, or choose a shape for it
editor-plain-too-small = the file asks for cells or text too small to draw: a cell takes at least { $least } pixels, and text half as many
editor-plain-video-past-level = a video of { $size } pixels is larger than 4K, so phones and browsers may refuse it; choose a shape for it, such as 16:9
editor-plain-video-too-large = a video of { $size } pixels is too large; choose a shape for it, such as 16:9, or show only the action
