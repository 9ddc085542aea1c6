## Disputes

both = { $first } and { $second }
as-well = { $first }; { $second }
setting = { $reading }: { $value }
answer-with-setting = { $answer } [{ $setting }]
dispute-no-turn = no ruling yet: there is a position, but no turn to judge
dispute-add-turn = give the table after the turn with --reach. To ask who would fall if a side struck now, add `turns: [{"{"}side: red-black{"}"}]` with that side
dispute-choose-turn = name one of the file's turns with --turn
dispute-needs-turn = give the turn's moves, or the table after it, and ask again
dispute-turn-is-kept = turn { $turn } already ends in that position; to rule on it, give --turn { $turn } without --reach, --side and --roll
dispute-agreed-on-foul = every reading agrees on that, and on what follows
dispute-unseen = not settled: it rests on cells that nobody saw
dispute-unseen-too = it also rests on cells that nobody saw
played-on = turn { $turn } is { $foul }. The game went on
foul-left-standing = turn { $turn } breaks a rule, and this starts from the table that it left. To follow the ruling, first correct that table in Set up
played-on-unknown = it is unknown whether turn { $turn } was legal: { $doubt }. The game went on
dispute-undecided = undecided: a search ran into its limit
dispute-one-question = it depends on one question. { $question }
dispute-questions = it depends on { $count } questions, and first on this one. { $question }
dispute-first-difference = the outcomes first differ in turn { $turn }
dispute-try-turn = this rereads the whole game; to keep the earlier turns as played and rule on one, add --turn N
variations-skipped = this is about the main line; to ask about a variation, name its turn, as in --turn { $turn }
dispute-rules-go-back = a reading under `rules` or --rule holds for the earlier turns too; to leave those alone, start a new file from the position after turn { $turn }, which `batog show` prints
dispute-turn-alone = only turn { $turn } is judged; the turns before it stand as played
dispute-turn-reset = turn { $turn } is judged from the position that was reset before it
outcome-also-falls = unlike under our defaults, { $cells } { $count ->
    [one] falls
   *[other] fall
  } too
outcome-survives = unlike under our defaults, { $cells } { $count ->
    [one] survives
   *[other] survive
  }
outcome-ram-slides = the { $length } pieces on { $cells } slide { $direction } as a Ram, whose head stops on { $cell }
outcome-ram-stays = the { $length } pieces on { $cells } stay where they are: no Ram strikes there
outcome-no-ram = no Ram strikes at { $aim }
dispute-if-default = our default: { $condition }
dispute-if = if { $condition }
dispute-more = { $count } more { $count ->
    [one] outcome is
   *[other] outcomes are
  } left out; agree on a question with --rule NAME=VALUE, or see all with --json
dispute-more-plain = outcomes not shown: { $count }
dispute-agreed = taken as agreed, from the file or --rule: { $settings }
dispute-agreed-on-page = taken as agreed: { $answers }
outcome-undecided = undecided: in turn { $turn } the search for the most kills, or for moves that the roll pays for, ran into its limit
outcome-in-turn = turn { $turn }: { $what }
outcome-nobody-falls = legal, and nobody falls
outcome-removed = legal, and { $count } { $count ->
    [one] piece falls
   *[other] pieces fall
  }: { $cells }
outcome-moves = for example: { $moves }; that is { $cost }
outcome-within-roll-here = { $steps } of the roll's { $budget }, not counting moves elsewhere on the table
outcome-within-roll = { $steps } of the roll's { $budget }
outcome-ram-stops = the Ram of { $length } stops with its head on { $cell }
outcome-more = there { $count ->
    [one] is
   *[other] are
  } { $count } more { $count ->
    [one] difference
   *[other] differences
  }
outcome-no-winner = nobody wins; the game goes on
outcome-castle-stands = nobody wins, and the castle stands: { $pieces } beside it give a pair to { $struck } of its cells, not three
outcome-castle-lacks = { $stands }; one more piece would do, on any of { $cells }
outcome-was-spared = the piece on { $cell } could have been taken in turn { $turn }, and was spared then
dispute-other-rival = { $condition }: { $what }
dispute-needs-side = the two tables do not show who played this turn; give --side red-black or --side silver-gold
dispute-settled-legal = settled: every reading agrees that it is legal
dispute-settled-but-stop = settled: every reading agrees that it is legal, and on who falls. Only where a Ram stops is open
dispute-settled-illegal = settled: it is illegal under every reading
dispute-ours-legal = legal { $word }: { $rules }
dispute-ours-illegal = illegal { $word }: { $rules }
dispute-by-assumption = by an assumption of ours, which the rulebook does not state
dispute-by-reading = by our own reading, which the rulebook does not state outright
dispute-by-assumption-and-reading = by our own assumption and reading, which the rulebook does not state

## Doubtful cells

dispute-unsure = not settled: it turns on { $count ->
    [one] a cell
   *[other] cells
  } that may have been misread. Look again at { $places }
unsure-before = { $cells } before the turn
unsure-after = { $cells } after the turn
unsure-before-turn = { $cells } before turn { $turn }
unsure-after-turn = { $cells } after turn { $turn }
unsure-seeming = as the cells were read, { $seen }. Nobody is accused until they are checked
unsure-if-right = if the cells were read rightly: { $what }
unsure-harmless = the doubt about { $cells } does not change the ruling, provided that no piece came or left there
unsure-unchecked = doubtful, and taken as they were read: { $cells }

## Putting an illegal turn right

foul-too = also { $foul }
redress-more-faults = at fault too: { $cells }
redress-count = the steps, move by move: { $sum }, which is { $over } more than the roll's { $budget }
redress-count-of-found = the routes shown are the shortest that we found; { $count }
redress-nothing-stands = no part of the turn can be shown to stand, so all the pieces go back to where they stood before it
redress-cut = the rest of the turn is not judged, since a search ran into its limit
redress-way-back = from { $from } to { $to }
redress-undone = { $count ->
    [one] one piece goes
   *[other] { $count } pieces go
  } back: { $ways }
redress-steps-left = that leaves { $steps } to make anew
redress-returned = { $cells } { $count ->
    [one] goes
   *[other] go
  } back on the board
redress-should-have-stayed = { $cells } should have stayed on the board
redress-line-stays = the line does not advance: its head stays on { $cell }
redress-mover-chooses = the mover may choose another of the pieces that share attackers to go back instead
redress-stands = what stands: { $what }
redress-ram = the Ram with its head on { $head } takes { $pierced } and goes as far as { $cell }
redress-kills = { $cells } { $count ->
    [one] is lawfully taken by a pair
   *[other] are lawfully taken by pairs
  }
redress-nobody-falls = nobody falls
redress-moves-stand = the moves stand, and nobody falls
redress-other-moves-stand = the other moves stand, and nobody falls
redress-unjudged = not judged, since cells that nobody saw may excuse them: { $cells }

## What a ruling rests on

grounds-choice-heading = why we choose as we do
grounds-stated-heading = what the rulebook says
grounds-ours-heading = what we add to it
grounds-ours = { $rule }. { $reason }
grounds-lesser = on lesser questions we hold that { $answers }
grounds-if = if { $condition }, { $what }
grounds-no-ram = no Ram advances
grounds-stops = the { $count ->
    [one] head stops
   *[other] heads stop
  } on { $cells } instead of { $usual }
grounds-stays-off = { $cells } { $count ->
    [one] is
   *[other] are
  } lawfully taken too
grounds-back-too = { $cells } { $count ->
    [one] goes
   *[other] go
  } back too
grounds-standing-pair = paragraph 7 brings a pair up to its victim, but the rule in paragraph 8 sets no time for that, so we let a pair kill that already stood there
grounds-count = the steps, move by move: { $sum }
grounds-no-penalty = the rulebook names no penalty, so we undo only what breaks a rule
grounds-moves-are-over = pieces are removed only when all moves are over (paragraph 7), so unused steps cannot mend it now
grounds-dashes = the board shows the moves as they were made, with the steps past the roll in dashes
grounds-step = a step is what the rulebook calls a move: one piece, one cell
