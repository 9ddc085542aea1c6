## Files and folders

in-file = { $file }: { $reason }
in-option = { $option }: { $reason }
cannot-read = cannot read { $path }: { $reason }
cannot-write = cannot write { $path }: { $reason }
io-not-found = there is no such file or folder; check the name
io-denied = permission is denied; choose another place
io-in-use = another program, such as a viewer, seems to have it open, or it is read-only; close it there and try again
io-disk-full = the disk is full; make room and try again
io-is-folder = a folder has this name; move it or choose another name
io-not-folder = a file stands where a folder is needed; move it or choose another name
io-other = { $reason }
empty-folder = the folder { $path } has no .yaml files; `batog new NAME` writes one
same-output = { $first } and { $second } would both write { $path }; rename one, or draw them into different folders
output-is-input = the output { $path } would replace a scenario or another file that is being read; give -o another name
file-exists = { $path } already exists and was left as it is; choose another name
picture-not-ours = { $path } was not drawn by batog, or another program has saved it since, so it is left as it is; move it, or give -o another folder
new-written = Wrote { $path }. Draw it with `batog render { $path }`.
one-picture = `-o -` writes one picture: name one scenario and one of `-f svg`, `-f png`, `-f gif`, without --frames or --watch
picture-to-terminal = a picture would garble the terminal; add `> FILE` to the command
needs-folder = here -o takes a folder, such as `-o out`
watch-stdin = standard input cannot be watched; name a file or a folder
watching = watching for changes; Ctrl-C stops
ffmpeg-missing = MP4 needs the program ffmpeg, which is not on the PATH; install it with `winget install ffmpeg` (Windows), `brew install ffmpeg` (macOS) or `sudo apt install ffmpeg` (Debian, Ubuntu), or use `-f gif`
ffmpeg-failed = ffmpeg could not make the video: { $reason }
ffmpeg-complained = ffmpeg made { $path }, but reported an error, so check the video; another version of ffmpeg may do better. It said: { $words }
ffmpeg-no-h264 = this ffmpeg has no working H.264 encoder, and browsers play no other MP4; install an ffmpeg with libx264, or use `-f gif`
video-too-large = a video of { $size } pixels is too large for H.264, which takes about { $limit } megapixels and { $side } pixels a side; lower --cell or --width, or use --crop
fps-needs-mp4 = --fps is for a video, since a GIF has a time for each frame; ask for an MP4, or leave it out
video-odd-size = a video cannot be { $size }; give --canvas an even width and height
video-past-level = a video of { $size } pixels is past H.264 level 5.1 (about 4K), so phones and browsers may refuse it; lower --cell or --width
font-lacks = { $file }: the font lacks { $characters }, so a box is drawn instead; use other characters, or name a `font` in a theme file
small-text = { $file }: the smallest text is { $size } pt, and under { $least } pt it is hard to read in print; raise --text or --width, or use --crop
opaque-animation = --transparent does nothing for a GIF or a video, which keep their paper; --frames step gives transparent stills
too-many-greys = { $file }: in grey only { $most } colours of marks can be told apart, and the rest look like the first; use fewer
left-out = { $file }: the still leaves out { $what }
caption-and-marks = the caption and marks
caption-alone = the caption
marks-alone = the marks
left-out-opening = { $what } of the opening position; --turn 0 draws that position
left-out-panel = { $what } of the other panel; --panel both draws it
left-out-moves = { $what } of single moves; --frames move draws each move
left-out-turns = { $what } of other turns; --turn N draws turn N
left-out-crop = the marks on { $cells }, which are cropped away; --crop none shows them
limit-theme-file = this file is past the limit of { $limit } MB; use a smaller one
bad-font = { $path } is no font that can be drawn; name a .ttf or .otf file with outlines, not WOFF
bad-svg = this is no SVG that can be read ({ $reason }); save it again as plain SVG
svg-has-text = line { $line } of this SVG has text; convert it to outlines
svg-has-image = line { $line } of this SVG brings in an image or another file; draw the piece with shapes alone
svg-is-empty = this SVG draws nothing; check its shapes and its viewBox
svg-too-deep = the nesting of groups, clips, masks or links in this SVG is past the limit of { $limit }, or leads in a circle; ungroup or flatten it
svg-too-large = with its copies and styles written out, this SVG is past the limit of { $limit } MB; use fewer copies, or simpler shapes
svg-too-far = a shape, outline or effect in this SVG reaches past the limit of { $limit } widths of the piece; delete what lies far outside its page
svg-bad-numbers = a size in this SVG is too large or too small to be drawn; check the regions of its masks, patterns and filters
svg-too-wide = this SVG is past the limit of { $limit } times the piece's area held at once; { $what }
svg-too-slow = this SVG is past the limit of { $limit } times the piece's area painted; { $what }
svg-layers = use fewer clips, masks and transparent groups
svg-shapes = use fewer shapes, or simpler ones
svg-dashes = make its dashes longer
svg-pattern = make its pattern's tile smaller
svg-filter = simplify or remove its filter effects
bad-number = give a number from { $least } to { $most }
bad-length = `{ $word }` is no size; give one with its unit, such as 5mm, 12cm, 9pt or 28px
bad-canvas = give 16:9, 9:16, 1:1, or a width and height in pixels, such as 1280x720
canvas-too-small = the board and its words do not fit a canvas of { $size }; give a larger one or a smaller --text, or use --crop or --hide
bad-turns = give turns such as 3-5 or 3, counted from 1; or turns of one variation, such as 4a.1-4a.3
too-narrow = this picture needs a width of at least { $least }; raise --width, lower --cell or --text, or use --crop
too-small = a cell takes at least { $least } pixels, and text half as many; raise --cell, --text or --dpi
hidden-and-shown = `{ $part }` is both hidden and shown; keep one of the two
no-such-turn = there is no turn { $turn }; { $last ->
    [0] the file has no turns, only its opening position (0)
    [1] the file has turn 1, and 0 is the opening position
   *[other] the file has turns 1 to { $last }, and 0 is the opening position
  }
no-such-variation = there is no turn { $turn }; { $count ->
    [0] turn { $fork } has no variations
   *[other] the variations of turn { $fork } end at { $ends }
  }
bad-turn = `{ $text }` is not a turn; write 4, or 4a.2 for the second turn of turn 4's first variation (variations have the Latin letters a, b, c)
turn-not-reached = turn { $turn } is never played, since turn { $last } breaks a rule; ask for that turn or an earlier one
no-piece-there = no piece stands on { $cell } when the moves end; name one of these, or another turn with --turn. Pieces: { $pieces }

## Limits

limit-file = the file is past the limit of { $limit } MB; split it into several scenarios
limit-nesting = nesting is past the limit of { $limit } levels deep; look for brackets that are not closed
limit-values = the file is past the limit of { $limit } values, with aliases expanded; split it into several scenarios
limit-cells = the file's ranges are past the limit of { $limit } cells in all; use fewer or smaller ranges
limit-board = the board is past the limit of { $limit } cells a side; use a smaller one
limit-pieces = this is past the limit of { $limit } pieces; use fewer
limit-turns = this is past the limit of { $limit } turns; split the game into several files
limit-variations = this is past the limit of { $count } variations of a turn, nested { $depth } deep; move some to another file
variation-needs-turns = a variation lists its turns under `turns`, as in `- turns: [{"{"}moves: [d1-d5]{"}"}]`
limit-text = this text is past the limit of { $limit } characters; shorten it
limit-picture = the picture is past the limit of { $limit } megapixels (or { $side } pixels a side); lower --cell, --width or --dpi, or use --crop
limit-search = finding the most kills here is past the limit of search work; list the victims under `remove`

## Encodings and YAML

damaged-encoding = a character here is damaged; retype it and save the file as UTF-8
note-windows-1251 = { $file } is not UTF-8, so it was read as Windows-1251 (Cyrillic); if letters look wrong, save it as UTF-8
file-is-picture = this is a picture, not a text; `batog photo` makes a scenario from a photo of the table
control-character = the control character { $code } cannot be in a scenario; delete it, and save the file as plain text
empty-file = the file is empty; `batog new NAME` writes a scenario to start from
two-documents = a second document begins here; keep one scenario a file
cannot-edit = the value at line { $line } cannot be changed by itself, as happens with anchors (&, *) and merge keys (<<); change it in a text editor
newer-format = format { $format } needs a newer batog; this one reads format { $known }
bad-format = the format is a whole number; write `format: { $known }` or leave it out
tab-indent = this line is indented with a tab; use spaces
odd-space-indent = this line is indented with a no-break space; retype the indent with ordinary spaces
syntax-quote = the quotes here do not pair up; put the whole text in 'single quotes'
syntax-escape = in double quotes a backslash begins an escape, and this is a bad escape; write two backslashes, or put the text in 'single quotes'
syntax-special-start = YAML gives this first character a meaning of its own; put the text in quotes
syntax-bracket = this bracket is not closed, or a comma is missing inside it; a text with brackets needs quotes
syntax-colon-in-text = a colon inside a text starts a new key; put the text in quotes
syntax-missing-colon = this line is no `key: value`; add the colon, or mend its indentation
syntax-space-after-colon = a space must follow the colon, as in `roll: 7`
syntax-space-after-dash = a space must follow the dash that begins an item, as in `- d1-d5`
syntax-indent = the indentation here does not fit the lines above; line up items and keys of one level exactly
item-over-indented = the indentation of `{ $item }` is too deep, so it joins the line above; line its dash up with the others
item-missing = this item has no value; fill it in or delete it
expected-one-not-list = one value belongs here, not a list; remove the brackets, or put a text in quotes
expected-one-not-map = one value belongs here, but a colon makes it a key; remove the colon, or put a text in quotes
expected-map = keys with values belong here, such as `{ $example }`
comma-in-braces = inside braces a comma ends the value, so `{ $word }` is left over; put cells in square brackets or part them by spaces, and put a text in quotes
key-twice = `{ $key }` is given twice, first on line { $line }; keep one, or start a new turn with a dash
value-missing = `{ $key }` is missing its value; give one or delete the key
value-is-comment = `{ $key }` is missing its value, since # starts a comment; put the value in quotes, or a diagram after `|`
text-cut-by-comment = # starts a comment, so the text ends here; put the whole text in quotes to keep the rest, or only the part before # if that is a comment

## Words

unknown-word-near = unknown { $what } `{ $word }`; did you mean `{ $nearest }`? Known: { $known }
unknown-word = unknown { $what } `{ $word }`; use one of: { $known }
what-key = key
what-value = value
what-colour = colour
what-side = side
what-direction = direction
what-language = language
what-rule = rule
what-reading = reading
what-reading-value = answer to { $reading },
what-rule-or-reading = rule or reading
what-theme = theme
what-part = part
what-board = board
what-position = position
what-example = example

## Cells, moves and turns

bad-cell = `{ $word }` is no cell; write a column's letter, then a row's number, as in d4
cell-not-latin = `{ $word }` has the letter { $letter }, but column letters are Latin: a, b, c, …; switch the keyboard and retype it
cell-off-board = `{ $word }` is off the board, whose size is { $cols }x{ $rows }: cells run from a1 to { $last }
or-a-corner = { $reason }. If the first diagram is only a corner of the table, add `board: war-of-the-roses` and `fragment: true` to its file
range-with-dash = `{ $word }` is written like a move; a range has a colon, as in d1:d9
range-with-space = a range has no space after its colon; write it as d1:d9
bad-range = `{ $word }` is not one range; give two corners, as in a1:h8
bad-move = `{ $word }` is no move; write `d1-d5-g5`, `a3 to f9` or `d1:d9 up 2`, one move an item
move-of-no-steps = `{ $word }` goes nowhere; a move and each of its legs take at least one step
move-missing = the move itself is missing; add `move: d1-d5`
bad-ram = `{ $word }` is no Ram; give its head and direction, as in `d10 up`
bad-roll = `{ $word }` is no roll; give the dice `[3, 4]`, their sum `7` or the budget `70`
one-die = a roll in brackets has two dice, as in `[3, 4]`; write a sum without brackets
bad-count = `{ $word }` is no count; give a whole number, such as 12
bad-hold = `{ $word }` is no pause; give seconds from 0 to { $limit }
bad-colour = `{ $word }` is no colour; write it as "#1f6fb2", or by a name such as blue
side-not-shown = the tables before and after this turn do not show who played it; add `side: red-black` or `side: silver-gold`
unsure-needs-table = `unsure` lists doubtful cells of a turn's `reach` or `position`, and this turn has neither; for the opening position, put it beside the file's `position`
side-unknown = it is not clear whose turn this is; add `side: red-black` or `side: silver-gold`
pass-with = a pass cannot have `{ $key }`; delete one of the two
mark-kind = a mark has just one of { $known }; begin each mark with a dash of its own
label-and-text = `label` and `text` go together, as in `{"{"}label: d4, text: gap{"}"}`

## Boards and diagrams

bad-size = `{ $word }` is no size; give columns and rows, as in 9x14
board-needs-size = this board has no size; add one, as in `size: 9x14`
start-without-camps = this board has no camps, so `start` puts no piece on it; add `camps`, or list the pieces
castle-size = a castle is 2 by 2 cells, which { $range } is not; write it like d1:e2
terrain-overlap = { $cell } already belongs to a castle; move one of the two
two-pieces = two pieces stand on { $cell }; name each cell once
piece-on-terrain = { $cell } is a castle or village cell, where no piece can stand; move the piece
diagram-needs-bar = a diagram needs `|` to keep its lines; write `position: |` and indent the rows under it
diagram-cut-by-comment = # starts a comment here and cuts the diagram short; write `position: |` and put the rows on the lines under it
diagram-digit-three = this row has the digit 3; a gold piece is the letter З or G, and row numbers go on every row or on none
diagram-latin-c = this row has a Latin C; a silver piece is the Latin S or the Cyrillic С
diagram-letter = `{ $letter }` ({ $code }) means nothing in a diagram; use R B S G or К Ч С З for pieces, . for an empty cell, # for a castle and ^ for a village
diagram-row-length = this row's length is { $length }, but the others have { $usual } cells; make all rows equally long
diagram-row-number = this row's number must be { $number }: rows count up by one from the bottom, and all or none are numbered
diagram-columns = `{ $word }` does not name the columns; write the Latin letters from { $first } to { $last } in order, or leave the line out
diagram-too-small = the diagram is { $drawn }, but the board's size is { $board }; mend one of the two, or add `fragment: true` if it shows only the corner at a1
window-off-board = this diagram shows { $window }, but the board ends at { $last }; mend its numbers and letters, or give the size under `board`
diagram-empty = this diagram has no cells; draw rows such as `. R . S`
diagram-size = the diagram is { $drawn }, but the board's size is { $board }; mend one of the two
diagram-castle-shape = the # on { $cell } is no part of a castle; draw each castle as 2 by 2
diagram-castle-middle = the castle on { $range } lies on the middle line, so its side is unknown; name it under `board`, as in `castles: {"{"}red-black: { $range }{"}"}`
diagram-castle-twice = this is a second castle in the half of { $side }; remove it, or name both under `castles` in `board`
diagram-terrain = the diagram and the board disagree about the castle or village on { $cell }; mend one of the two

edit-running = the board is at the address above; Ctrl-C stops it
edit-cannot-listen = cannot listen at port { $port }: { $reason }; leave out --port to take a free one
edit-outside = `{ $name }` is not a scenario in this folder; give a name that ends in .yaml, and start `batog edit` in the folder where the file really lies
edit-job-failed = the job could not be done: { $reason }
edit-job-cancelled = the job was cancelled
edit-forbidden = this address is not the right one. Each start of batog edit prints a new address; open that, and it offers any work that was not saved
saved-as-utf-8 = the file was read as { $encoding }, and is now saved as UTF-8; its text reads as before
