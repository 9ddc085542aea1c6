
## The task

learn-turn-of = turn { $number } of { $count }
learn-turn-again = your turn again, { $number } of { $count }
learn-new-roll = this roll gives { $steps }
learn-side = you play { $side }
learn-aim = the aim: { $goals }
learn-aim-of-turn = the aim of this turn: { $goals }
learn-goal-win = win
learn-goal-castle = take the castle
learn-goal-closed = { $whose ->
    [own] close your Contour
   *[enemy] leave the enemy's Contour closed
  }
learn-goal-open = { $whose ->
    [own] leave your Contour open
   *[enemy] open the enemy's Contour
  }
learn-goal-kill = kill { $cells }
learn-goal-count = kill at least { $count } { $count ->
    [one] piece
   *[other] pieces
  }
learn-goal-occupy = fill the right { $count ->
    [1] cell
   *[other] cells
  }
learn-goal-defend = leave the enemy no win, even with 120 steps
learn-goal-defend-castle = leave the enemy no win at your castle, even with 120 steps
learn-goals = { $first }, and { $second }
learn-hint-pieces = move the pieces in the green circles: { $cells }. A second hint shows where to
learn-hint-places = the pieces end on the green cells: { $cells }
learn-hint-no-moves = no piece has to move

## The verdict

learn-right = right!
learn-other-way = the author has another way, which is under “{ page-show-answer }”
learn-authors-way = the author has another way, and explains it so:
learn-line-left = the author plays otherwise, so the exercise ends here. The rest is under “{ page-show-answer }”
learn-mistake = that is a mistake
learn-not-yet = not yet
learn-not-moved = you have not moved a piece
learn-miss-win = this turn does not win
learn-miss-closed = { $whose ->
    [own] your
   *[enemy] the enemy's
  } Contour is open, and the board shows the way in
learn-miss-open = { $whose ->
    [own] your
   *[enemy] the enemy's
  } Contour is still closed
learn-miss-kill = still standing: { $cells }
learn-miss-count = this kills { $removed }, and the aim is { $count }
learn-miss-defend = the enemy can still win
learn-miss-occupy = { $count ->
    [1] no piece is on the right cell
   *[other] your pieces are on { $held } of the { $count } right cells
  }
learn-win-left-castle = this is how: they take your castle in { $steps }
learn-win-left-ram = their Ram pierces { $cells } on the way
learn-win-left-annihilation = this is how: they kill all your pieces in { $steps }
learn-short-siege = you have pairs at { $struck } of the castle's 4 corners, and it takes three
learn-few-besiegers = you have { $count } of the six pieces that it takes at the castle
learn-only-a-part = this board is only a part of a game, and the enemy has more pieces elsewhere. So killing all those in sight is no win
learn-no-ram = the line { $line } is no Ram
learn-line-short = it has { $length } pieces, and a { $depth ->
    [1] single
   *[other] double
  } wall takes { $needed }
learn-line-broken = it is broken: { $cells } { $count ->
    [1] is
   *[other] are
  } empty
learn-line-apart = its head on { $head } does not touch the enemy on { $target }
learn-line-aimless = neither of its ends touches an enemy straight ahead
learn-ram-held = the Ram { $line } is ready, but held back. Tap its head twice to make it strike
learn-ram-overlaps = the Ram { $line } shares a piece with another, so only one of them strikes
learn-busy = { $cell } lives, because your piece on { $attacker } already serves in the pair that kills { $victim }. A piece serves in only one pair a turn
learn-spared = { $cell } has two attackers, but a tap on it has spared it. Tap it again
learn-reply = the enemy replies
learn-reply-pass = the enemy passes
learn-reply-kills = you lose the { $count ->
    [1] piece
   *[other] pieces
  } on { $cells }
learn-lost-castle = your castle is taken, and you have lost
learn-lost-annihilation = all your pieces are killed, and you have lost

## The turns of an answer

learn-your-turn = your turn
learn-role-solution = the solution
learn-role-reply = the reply
learn-role-sequel = the next turn
learn-role-alternative = another solution
learn-role-mistake = a mistake
learn-role-refutation = the reply to the mistake
learn-role-aside = a variation

## A question that cannot be played

learn-flaw-no-moves = the turn with the question has no moves, so there is nothing to find
learn-flaw-illegal = the turn with the question breaks a rule, and has no legal variation
learn-flaw-only-mistakes = the turn with the question is graded as a mistake, and has no right variation
learn-flaw-beyond-roll = the answer takes { $steps }, and the question's roll gives { $budget }
learn-flaw-not-played = the turn with the question is never played, since an earlier one breaks a rule
