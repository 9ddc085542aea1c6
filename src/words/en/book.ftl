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
book-dice = roll { $dice }
book-answers = Answers
book-answer = Answer.
book-answer-to = Answer to Exercise { $number }.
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
book-bad-format = { $path } was not written, since a book is not made as .{ $extension }; end the name in .html, .pdf or .typ
book-adjusted = nothing was written, since it would replace what batog did not make, or what has been changed since: { $paths }; give -o another name, or move these files away
book-figure-fails = this figure breaks a rule or an expectation, so the book was not written; mend its scenario, or name the foul under `expect.illegal`
book-one-source = a Markdown file is a whole book; give it alone, and name the scenarios in it as `![caption](file.yaml)`
book-empty = this book has no text; write a heading, and a figure as `![caption](file.yaml)`
book-front-open = the settings that begin here have no end; put a line `---` after them
book-bad-paper = unknown paper `{ $text }`; use a5, a4, letter, or a size such as 140x200mm, from 70 to 1200 mm a side
book-option-twice = `{ $key }` is given twice; keep one
book-option-empty = `{ $key }` has no value; write options as in `?turn=3&crop=auto`
book-broken-link = this does not read as a figure or a link; close the bracket, or put a name with spaces in angle brackets: `![caption](<my game.yaml>)`
book-remote-image = a book holds only local images; save this one beside the Markdown file, and give its name
book-bad-image = this is neither a scenario (.yaml) nor an image that a book can hold; save it as PNG, JPEG, GIF, WebP or SVG
book-no-figure = no figure shows `{ $target }`; give the link the same file and options as the figure's `![…](…)`
book-no-heading = no heading matches `{ $target }`; write the heading's words after #, with hyphens for spaces
book-bad-link = a reader of the book could not follow `{ $target }`; link to a figure, a #heading, or an address that begins with https: or mailto:
book-shrunk = { $figure } is larger than the page, and is printed at { $percent }% of the book's cell size; crop it, or lower `cell`
book-rare-letters = the booklet's fonts may lack { $characters }; look at the PDF, and if they show as boxes, name a font that has them in a theme
book-bad-length = `{ $text }` will not do here; give a length with its unit, such as 3mm, of at most { $most } mm
book-other-keys = these keys are for other programs, and are passed over: { $keys }; ours are { $known }
book-seems-russian = the text is Russian, but figures and contents will be in English; put `lang: ru` between two lines of `---` at the top of the file
book-html = `{ $markup }` is HTML, so it is printed as typed; write **bold**, *italic* and [links](address) in Markdown, or put it between backticks to show it as code
book-markup = `{ $markup }` is another program's markup, so it is printed as typed; write **bold** or *italic* instead, or put a backslash before it
book-pandoc = `{ $markup }` is Pandoc's own markup, so it is printed as typed; convert the document with `pandoc -t gfm`, or delete the markup
book-pandoc-table = this table is in Pandoc's own form, so it is printed as plain text; convert the document with `pandoc -t gfm`, or part the columns with `|`
book-image-spaces = `{ $markup }` does not begin an image, so it is printed as typed; put a name with spaces in angle brackets: `![words](<club table.png>)`
book-image-left = this is printed as typed, not as an image ({ $reason }); give its path from the folder of the Markdown file
book-image-option = `{ $option }` is passed over; an image takes `?width=30mm`, `?width=50%` or `?height=2cm`
book-image-broken = { $path } is broken or cut short; save or copy it again
book-figure-size = a figure takes no width or height; set the size of its cells, as in `?cell=3mm`
book-cover-cut = the cover has another shape than the page, so its edges are cut off; give it the page's shape, or change `paper`
book-other-note = this links to nothing in the book, so it is printed as plain text; link to a heading here, as in `[[#Heading]]`
book-note-missing = the footnote `{ $markup }` has no text, so its mark is printed as typed; add a line `{ $markup }: its text`
book-note-inline = `{ $markup }` is printed as typed; write a footnote as `[^1]`, with a line `[^1]: its text`
book-note-unused = the footnote `{ $label }` is left out, since the text does not name it or it is there twice; put `[^{ $label }]` where it belongs
book-break-nested = inside a list, a table, a heading or a quotation this does nothing; put it on a line of its own, between empty lines
book-font-lacks = the theme's font has no such face, so some emphasis will not show; name its file under `{ $key }` in the theme
book-artwork-inks = the theme's artwork has gradients, transparency or filters, so its figures stay in RGB and their black takes four inks; use flat colours, or ask the shop to convert the PDF
book-image-inks = { $path } stays in RGB, which a press prints with four inks; for black alone, use a grey SVG with its text as outlines, or ask the shop to convert it
typst-warning = typst, which sets the book, says: { $words }
typst-missing = a PDF book needs the program typst, which is not on the PATH; install it with `winget install Typst.Typst` (Windows), `brew install typst` (macOS) or `cargo install typst-cli`, or write a .html or .typ file
typst-failed = typst could not set the book; write it as .typ to see the source: { $reason }
