# A Batog scenario. A # starts a comment. Indent with spaces, never tabs.
#   batog check FILE     is it legal, and who dies?
#   batog render FILE    draws it into out/

title: Two pieces kill one

# R red, B black, S silver, G gold; . is an empty cell.
# For a whole game on the standard board, write `position: start` instead.
position: |
  5 . . . . . .
  4 . . G . S .
  3 . . . . . .
  2 . R . . . .
  1 . . . B . .
    a b c d e f

turns:
  - side: red-black        # later turns alternate by themselves
    roll: [1, 1]           # the sum times ten: 20 steps
    caption: Red and black close in on the gold piece.
    moves:
      - b2-b4              # along straight legs; b2-b3-a3 turns a corner
      - d1 to d4           # by a shortest way; a1:a9 up 2 moves a whole line
    # Everything that can be killed leaves. To choose, write `remove: c4` or `remove: none`.
    expect: {steps: 5, removed: c4}    # optional: batog checks these claims
