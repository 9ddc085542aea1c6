book-title = Batog in pictures
book-contents = Contents
book-figure = Figure { $number }.
book-reference = Figure { $number }
book-dice = roll { $dice }
book-answers = Answers
book-answer = Answer.
book-answer-to = Answer to Figure { $number }.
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
book-bad-turn = `{ $text }` is not a turn's number; write options as in `?turn=3&crop=auto`
book-broken-link = this does not read as a figure or a link; close the bracket, or put a name with spaces in angle brackets: `![caption](<my game.yaml>)`
book-remote-image = a book holds only local images; save this one beside the Markdown file, and give its name
book-bad-image = this is neither a scenario (.yaml) nor an image that a book can hold; save it as PNG, JPEG, GIF, WebP or SVG
book-no-figure = no figure shows `{ $target }`; give the link the same file and options as the figure's `![…](…)`
book-no-heading = no heading matches `{ $target }`; write the heading's words after #, with hyphens for spaces
book-bad-link = a reader of the book could not follow `{ $target }`; link to a figure, a #heading, or an address that begins with https: or mailto:
book-shrunk = figure { $number } is larger than the page, and is printed at { $percent }% of the book's cell size; crop it, or lower `cell`
book-rare-letters = the booklet's fonts may lack { $characters }; look at the PDF, and if they show as boxes, name a font that has them in a theme
typst-missing = a PDF book needs the program typst, which is not on the PATH; install it with `winget install Typst.Typst` (Windows), `brew install typst` (macOS) or `cargo install typst-cli`, or write a .html or .typ file
typst-failed = typst could not set the book; write it as .typ to see the source: { $reason }
