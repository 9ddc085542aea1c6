threat-too-far = { $side } needs { $steps } to take the castle, which no roll gives: 0 chances in 36
threat-already = { $side } already surrounds the castle: 0 steps, and any roll will do
threat-none = { $side } has no way to take the castle without killing
threat-no-castle = { $side } has no castle to take on this board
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
