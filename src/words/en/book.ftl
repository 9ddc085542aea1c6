book-title = Batog in pictures
book-contents = Contents
book-figure = Figure { $number }.
book-reference = Figure { $number }
book-exercise = Exercise { $number }.
book-reference-exercise = { $case ->
   *[any] Exercise { $number }
}
book-reference-unnumbered = a figure in a table
book-box-note = Note
book-box-tip = Tip
book-box-important = Important
book-box-warning = Warning
book-box-caution = Caution
book-back-to-text = Back to the text
book-answers = Answers
book-answer = Answer.
book-answer-to = Answer to Exercise { $number }.
book-part-of-answer = Exercise { $number }, { $part }.
book-unsolvable = { $file }: the exercise in turn { $turn } cannot be solved: { $reason }; raise the roll, or shorten the answer
book-worksheet = Exercises
book-question-left-out = the book leaves out the { $count ->
    [1] question of turn
   *[other] questions of turns
  } { $turns } of this scenario; to print one as an exercise, add a figure with `?turn={ $first }`
book-question-left-out-fenced = the book leaves out the { $count ->
    [1] question of turn
   *[other] questions of turns
  } { $turns } of this scenario; to print one as an exercise, add `view: {"{"}turn: { $first }{"}"}` to it
book-answer-page = Answer on page

book-show-answer = Show the answer
book-watch = Play
book-enlarge = Enlarge
book-previous-turn = Previous turn
book-back = Previous step
book-play = Play or pause
book-next = Next step
book-next-turn = Next turn
book-close = Back to the book
book-slider = Moment of the animation

book-not-written = the book was not written; mend the files above and try again
book-bad-format = { $path } was not written, since a book is not made as .{ $extension }; end the name in .html, .pdf or .typ, or for a film in .mp4 or .gif
book-adjusted = nothing was written, since it would replace what batog did not make, or what has been changed since: { $paths }; give -o another name, or move these files away
book-figure-fails = a turn of this figure's scenario breaks a rule or an expectation, so the book was not written; mend that turn, or name the foul under `expect.illegal`
book-one-source = a Markdown file is a whole book; give it alone, and name the scenarios in it as `![caption](file.yaml)`
book-empty = this book has no text; write a heading, and a figure as `![caption](file.yaml)`
book-front-open = the settings that begin here have no end; put a line `---` after them
book-bad-paper = unknown paper `{ $text }`; use a5, a4, letter, or a size such as 140x200mm, from 70 to 1200 mm a side
book-option-twice = `{ $key }` is given twice; keep one
book-option-empty = `{ $key }` has no value; write options as in `?turn=3&crop=auto`
book-option-unread = `{ $key }` is passed over, and changes no figure: { $reason }
book-crop-off-board = the front matter crops every figure to { $range }, which passes the edge of this one's board; give this figure a crop of its own, such as `?crop=none`
book-spill = the book has { $pages } pages, and a press folds them in fours, so it ends with { $blank } blank; to save a sheet, cut some text, or lower `text` or `margin`
book-spill-of-lines = { $spill }. Page { $page } holds only about { $lines } { $lines ->
    [one] line
   *[other] lines
  }
book-broken-link = this does not read as a figure or a link; close the bracket, keep footnotes out of its words, or put a name with spaces in angle brackets: `![caption](<my game.yaml>)`
book-image-in-name = a figure's name is plain text, so the picture in it is left out; name it in words
book-did-you-mean = did you mean `{ $key }`?
book-remote-image = a book holds only local images; save this one beside the Markdown file, and give its name
book-bad-image = this is neither a scenario (.yaml) nor an image that a book can hold; save it as PNG, JPEG, GIF, WebP or SVG
book-no-figure = no figure shows `{ $target }`; give the link the same file and options as the figure's `![…](…)`
book-no-heading = no heading matches `{ $target }`; write the heading's words after #, with hyphens for spaces
book-bad-link = a reader of the book could not follow `{ $target }`; link to a figure, a #heading, or an address that begins with https: or mailto:
book-shrunk = { $figure } is larger than the page, and is printed at { $percent }% of the book's cell size; crop it, or lower `cell`
book-rare-letters = the booklet's fonts may lack { $characters }; look at the PDF, and if they show as boxes, name a font that has them in a theme
book-bad-length = `{ $text }` will not do here; give a length with its unit, such as 3mm, of at most { $most } mm
book-other-keys = these keys are for other programs, and are passed over: { $keys }; ours are { $known }
book-more-remarks = { $count } more places are not listed; mend those above, and run it again to see them
book-seems-russian = the text is Russian, but figures and contents will be in English; put `lang: ru` between two lines of `---` at the top of the file
book-html = `{ $markup }` is HTML, so it is printed as typed; write **bold**, *italic* and [links](address) in Markdown, or put it between backticks to show it as code
book-html-table = this table is HTML, so it is printed as typed; write it with `|` between the columns. In Word, keep each cell to one paragraph and merge none
book-surplus-cell = `{ $markup }` is left out, since this row has more cells than the table's heading; add a column, or write a bar within a cell as `\|`
book-comment-open = this private note has no end, so no book was written; close it with `{ $closing }`, or look for an earlier note that lacks its end. To print the signs themselves, write `\{ $opening }`
book-comment-reopened = a private note seems to begin here while another is still open, so no book was written; close the earlier one with `{ $closing }`, and keep `{ $opening }` out of it
book-comment-in-code = it is unclear what is private here, since backticks in this note or before it make code of it, so no book was written; pair those backticks, close a block that three of them begin, or type an apostrophe as `'`
book-comment-indented = this line is indented, which makes it code, so a private note here would be printed; no book was written. Take the indentation away, or put real code between lines of three backticks
book-comment-percent = it is unclear whether this `%%` is a percentage or begins a private note, so no book was written; write one `%`, or put a space before the note
book-comment-misspelt = `{ $markup }` is printed as typed; if it is a private note, begin it with `<!--`
book-piece-size = a piece is as large as the text around it; take out what follows `?`
book-markup = `{ $markup }` is another program's markup, so it is printed as typed; write **bold** or *italic* instead, or put a backslash before it
book-pandoc = `{ $markup }` is Pandoc's own markup, so it is printed as typed; convert the document with `pandoc -t gfm`, or delete the markup
book-pandoc-table = this table is in Pandoc's own form, so it is printed as plain text; convert the document with `pandoc -t gfm`, or part the columns with `|`
book-image-spaces = `{ $markup }` does not begin an image, so it is printed as typed; put a name with spaces in angle brackets: `![words](<club table.png>)`
book-image-left = this is printed as typed, not as an image ({ $reason }); give its path from the folder of the Markdown file
book-image-option = `{ $option }` is passed over; an image takes `?width=30mm`, `?width=50%` or `?height=2cm`
book-image-broken = { $path } is broken or cut short; save or copy it again
book-image-linked = a part of { $path } is left out, since it is only a link to another file, or a picture in a format that a book cannot hold; embed it as a PNG or JPEG in your drawing program
book-figure-size = a figure takes no width or height; set the size of its cells, as in `?cell=3mm`
book-cover-cut = the cover has another shape than the page, so its edges are cut off; give it the page's shape, or change `paper`
book-other-note = this links to nothing in the book, so it is printed as plain text; link to a heading here, as in `[[#Heading]]`
book-note-missing = the footnote `{ $markup }` has no text, so its mark is printed as typed; add a line `{ $markup }: its text`
book-note-inline = `{ $markup }` is printed as typed; write a footnote as `[^1]`, with a line `[^1]: its text`
book-note-unused = the footnote `{ $label }` is left out, since the text does not name it or it is there twice; put `[^{ $label }]` where it belongs
book-notes-too-deep = more than { $limit } footnotes lead one to the next, which cannot be set on paper; name them from the text instead
book-break-nested = inside a list, a table, a heading or a quotation this does nothing; put it on a line of its own, between empty lines
book-font-lacks = the theme's font has no such face, so some emphasis will not show; name its file under `{ $key }` in the theme
book-font-bold-italic = the theme's italic font has one weight, so what is both bold and italic is only italic; name a variable font under `font-italic`, or use one kind of emphasis
book-figure-inks = a figure has a coloured theme of its own, so a press prints it with four inks; take out its `theme`
book-artwork-inks = the theme's artwork has gradients, transparency or filters, so its figures stay in RGB and their black takes four inks; use flat colours, or ask the shop to convert the PDF
book-image-inks = { $path } stays in RGB, which a press prints with four inks; for black alone, save it in greys, as a PNG or as a flat SVG with its text as outlines
book-voice = this is taken for a recording, and such links are left out, since only a film can play them; a link to the web begins with https:
film-reference = “{ $name }”
film-subtitles-kept = { $path } was not as the last film left it, so it is kept as { $copy }
book-last-turn = a book shows only the last of these turns; to show another, give it a figure of its own
book-voice-spaces = this does not read as a link, so the recording is not used; put a name with spaces in angle brackets: `[voice](<part 1.m4a>)`
film-empty = this film would show nothing; give it a `title`, a heading, or a figure as `![caption](file.yaml)`
film-size = a film fills its frame, so it takes no --cell, --width or --dpi; set its size with --canvas
film-flags = --canvas and --once are for a film; end the name after -o in .mp4 or .gif, or leave them out
film-last-turn = this scene plays only the last of { $count } turns; add `?turns=1-` for all of them, or `?turn=` and a number for one
film-short-voice = the voice lasts { $voice } s, but its scenes take { $scenes } s, so they end in silence; record more, shorten the captions, or raise --speed
film-silent-voice = { $path } is silent, or its two channels cancel each other; listen to it, and record it again or save it with one channel
film-first-frame = { $path } moves, but a film shows only its first frame; to play a game, name its scenario instead
film-words-covered = the words of the recording take the place of { $count } of this scene's captions; to keep the captions, add `--hide subtitles`
film-bad-voice = ffmpeg finds no sound in { $path }; save the recording again, as MP3, M4A, OGG or WAV
film-voice-needs-ffmpeg = a voice needs the program ffmpeg, which is not on the PATH; install it, or take this link out
film-mute-gif = a GIF has no sound, so the voices only set its pace; make an .mp4 to hear them
film-footnotes = a film leaves out the footnotes; move into the text whatever should be said
typst-warning = typst, which sets the book, says: { $words }
typst-missing = a PDF book needs the program typst, which is not on the PATH; install it with `winget install Typst.Typst` (Windows), `brew install typst` (macOS) or `cargo install typst-cli`, or write a .html or .typ file
typst-too-old = this book needs Typst { $version } or later, and yours is older; update it
typst-failed = typst could not set the book; write it as .typ to see the source: { $reason }
