#set document(title: title, date: none)
#set page(width: sheet.at(0), height: sheet.at(1), margin: (x: side, top: side, bottom: foot), fill: paper, footer: context {
  if here().page() > 1 { align(center, text(0.85em, soft, counter(page).display())) }
})
#set text(font: fonts, size: size, lang: lang, fill: ink, hyphenate: true)
#set par(justify: true, leading: 0.58em, spacing: 0.85em)
#set smartquote(enabled: false)
#set place(clearance: 1.3em)

#let (room, height) = (sheet.at(0) - 2 * side, sheet.at(1) - side - foot)
#let rule = 0.4pt + soft
#let gap = 4mm
#let small(body) = { set par(justify: false, leading: 0.5em, spacing: 0.6em); text(0.88em, body) }

#set table(stroke: (_, y) => (bottom: if y == 0 { 0.7pt + ink } else { rule }), inset: (left: 0pt, right: 0.9em, y: 0.45em))
#show table: it => context block(breakable: measure(it, width: room).height > height / 3, small(it))
#show table.cell.where(y: 0): strong
#show heading: set text(hyphenate: false)
#show heading: set par(justify: false)
#show heading.where(level: 1): it => {
  // A chapter's figures come before the next one.
  place.flush()
  block(above: 1.7em, below: 0.8em, width: 100%, sticky: true, stroke: (bottom: 0.7pt + accent), inset: (bottom: 0.45em), it.body)
}
#show heading.where(level: 1): set text(1.15em)
#show heading.where(level: 2): set text(0.92em)
#show outline.entry.where(level: 1): set block(above: 0.9em)

// A figure is its `boards` (each a `file`, `width` and `heading`), `status`, `caption` and `legend`.
#let span(figure) = figure.boards.map(board => board.width + gap).sum() - gap
#let widest(figure) = calc.max(..figure.boards.map(board => board.width))

#let boards(figure, width) = {
  let panel(board) = block(breakable: false, spacing: 0pt, width: board.width, {
    if board.heading != [] { block(below: 0.3em, width: 100%, align(center, small(text(soft, board.heading)))) }
    image(board.file, width: board.width, alt: board.at("alt", default: none))
  })
  if span(figure) <= width {
    grid(columns: figure.boards.len(), column-gutter: gap, align: bottom, ..figure.boards.map(panel))
  } else {
    grid(row-gutter: 0.6em, ..figure.boards.map(panel))
  }
}

#let status(figure) = if figure.status != [] { block(below: 0.5em, sticky: true, small(text(soft, figure.status))) }

#let words(figure) = small({
  figure.caption
  parbreak()
  set text(0.95em, soft)
  for (file, meaning) in figure.legend {
    box(grid(columns: 2, column-gutter: 0.3em, align: horizon, image(file, height: 1.3em), meaning))
    h(0.9em, weak: true)
    sym.zws
  }
})

#let stacked(figure, width) = block(width: width, {
  figure.anchor
  align(center, status(figure))
  block(spacing: 0.5em, width: 100%, align(center, boards(figure, width)))
  words(figure)
})

// A narrow figure has its words beside it.
#let alone(figure) = if span(figure) > room * 0.62 { stacked(figure, room) } else {
  figure.anchor
  status(figure)
  grid(columns: (span(figure), 1fr), column-gutter: gap, align: horizon, boards(figure, room), words(figure))
}

// A figure stands where it is named. One so tall that it could leave half a page empty lets the text flow past it.
#let setting(body) = context {
  let share = measure(body, width: room).height / height
  if has-text and share > 0.5 and share < 1 {
    place(auto, float: true, block(width: room, align(top + start, body)))
  } else {
    place.flush()
    block(spacing: 1.2em, breakable: share >= 1, body)
  }
}

// Figures that follow each other. Two small ones share a row.
#let figures(..all) = {
  let rest = all.pos().rev()
  while rest.len() > 0 {
    let first = rest.pop()
    let pair = if rest.len() > 0 { (first, rest.last()).map(figure => calc.max(span(figure), room * 0.35)) }
    if pair != none and pair.sum() + gap <= room {
      let spare = (room - gap - pair.sum()) / 2
      let columns = (first, rest.pop()).zip(pair).map(((figure, width)) => stacked(figure, width + spare))
      setting(grid(columns: 2, column-gutter: gap, ..columns))
    } else {
      setting(alone(first))
    }
  }
}

// A picture keeps its own size, unless that is larger than the page.
#let picture(file, words) = box(context {
  let natural = measure(image(file))
  image(file, alt: words, width: natural.width * calc.min(1, room / natural.width, height * 0.9 / natural.height))
})

#let page-of(id) = context link(label(id), str(counter(page).at(label(id)).first()))

#block(above: 0pt, inset: (top: height * 0.06, bottom: 1em), width: 100%, stroke: (bottom: 1.5pt + accent), {
  set par(justify: false)
  text(2.4em, weight: "bold", hyphenate: false, title)
})
#context if query(heading).len() > 0 {
  block(above: 1.6em, text(1.2em, strong(contents)))
  outline(title: none, depth: 2)
  if query(heading).len() > 15 { pagebreak(weak: true) }
}

