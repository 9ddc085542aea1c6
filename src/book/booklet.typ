#set document(title: title, date: none)
#set page(width: sheet.at(0), height: sheet.at(1), margin: (x: side, top: side, bottom: foot), fill: paper, footer: context {
  if here().page() > 1 and query(selector(<ending>).before(here())).all(it => it.location().page() == here().page()) {
    align(center, text(0.85em, soft, counter(page).display()))
  }
})
#set page(..if bleed != none { (bleed: bleed) })
#set text(..regular, size: size, lang: lang, fill: ink, hyphenate: true, costs: (hyphenation: 200%))
#set par(justify: true, leading: 0.58em, spacing: 0.85em)
#set smartquote(enabled: false)
#set strong(delta: 0)
#show strong: set text(..bold)
#show emph: set text(font: italic.font, stretch: italic.at("stretch", default: 100%))
#set underline(stroke: ink)
#set strike(stroke: ink)
#show regex("\\b(Таран|Зам(ок|к)|Контур)\\w*"): set text(hyphenate: false)
// Upright, the cell l25 reads as 125.
#show regex("\\bl\\d{1,3}\\b"): it => [#text(style: "italic", "l")#it.text.slice(1)]

#let (room, height) = (sheet.at(0) - 2 * side, sheet.at(1) - side - foot)
#let rule = 0.4pt + soft
#let gap = 4mm
#let small(body) = { set par(justify: false, leading: 0.5em, spacing: 0.6em); text(0.88em, hyphenate: false, body) }

#set footnote.entry(separator: line(length: 30%, stroke: rule))
#show heading: set text(..bold, fill: headings, hyphenate: false)
#show heading: set par(justify: false)
#show heading.where(level: 1): it => {
  block(above: 1.5em, below: 0.8em, width: 100%, sticky: true, stroke: (bottom: 0.7pt + accent), inset: (bottom: 0.45em), it.body)
}
#show heading.where(level: 1): set text(1.15em)
#show heading.where(level: 2): set text(0.92em)

#let callout(body) = block(width: 100%, fill: shade, stroke: (left: 2pt + accent), inset: 0.7em, body)
#let task(is-done) = box(width: 0.7em, height: 0.7em, stroke: 0.6pt + ink, inset: 0.15em, if is-done { rect(width: 100%, height: 100%, fill: ink) }) + h(0.4em)

#show figure.where(kind: "drawing"): it => it.body

// A file is an image. For a press it may be a drawing in Typst's own curves, or a copy in black ink beside the image that gives its size.
#let art(file, width: auto, height: auto, alt: none) = if not file.ends-with(".typ") {
  image(if width == auto { file.trim(".black.jpg", at: end) } else { file }, width: width, height: height, alt: alt)
} else {
  import file: body, size
  // Like an SVG, it counts in the pixels of a screen.
  let factor = if width != auto { width / size.at(0) } else if height != auto { height / size.at(1) } else { 0.75 }
  let drawing = block(width: size.at(0) * factor, height: size.at(1) * factor, spacing: 0pt, breakable: false,
    place(top + left, scale(factor * 100%, origin: top + left, body)))
  if alt == none { drawing } else { figure(drawing, alt: alt, kind: "drawing", supplement: none, numbering: none) }
}

// In a table whose text had to be made smaller, pictures shrink with it.
#let shrinking() = calc.min(1, text.size / (size * 0.84))

// A picture keeps its own size, unless another is asked for or that is larger than the page.
#let picture(file, words, width: none, tall: none) = context {
  let natural = measure(art(file))
  let wanted = if width != none { width / natural.width } else if tall != none { tall / natural.height } else { 1 }
  let width = natural.width * calc.min(wanted, room / natural.width, height * 0.9 / natural.height) * shrinking()
  box(width: width, art(file, width: width, alt: words))
}

#let piece(file, words) = context box(width: 1.2em, height: 0.7em, place(horizon, art(file, width: 1.2em.to-absolute(), alt: words)))

// Each column gets the width of its widest word or picture, and a share of what is left. If they do not fit, all is made smaller.
#let fitted-table(align: (), solids: (), ..cells) = small(layout(within => {
  let (count, inset) = (align.len(), 0.9em.to-absolute())
  let cells = cells.pos().enumerate().map(((at, cell)) => if at < count { strong(cell) } else { cell })
  let width-of(bodies) = calc.max(0pt, ..bodies.map(body => measure(body).width)) + inset
  let least = solids.map(column => width-of(column.map(strong)))
  let rows = cells.chunks(count)
  let wants = range(count).map(column => calc.max(0pt, width-of(rows.map(row => row.at(column))) - least.at(column)))
  let spare = within.width - least.sum()
  let share = calc.clamp(spare / (wants.sum() + 0.01pt), 0, 1)
  let squeeze = calc.min(1, within.width / least.sum())
  let body = text(squeeze * 1em, table(
    columns: least.zip(wants).map(((least, want)) => (least + want * share) * squeeze + 0.01pt),
    align: align,
    stroke: (_, y) => (bottom: if y == 0 { 0.7pt + ink } else { rule }),
    inset: (left: 0pt, right: 0.9em, y: 0.45em),
    table.header(..cells.slice(0, count)),
    ..cells.slice(count),
  ))
  block(breakable: measure(body, width: within.width).height > height / 4, body)
}))

// A figure is its `boards` (each a `file`, `width`, `heading` and `alt`), `status`, `caption` and `legend`.
#let span(figure) = figure.boards.map(board => board.width + gap).sum() - gap

#let boards(figure, width) = {
  let panel(board) = block(breakable: false, spacing: 0pt, width: board.width, {
    if board.heading != [] { block(below: 0.3em, width: 100%, align(center, small(text(soft, board.heading)))) }
    art(board.file, width: board.width, alt: board.alt)
  })
  if span(figure) <= width + 0.1pt {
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
    box(grid(columns: 2, column-gutter: 0.3em, align: horizon, context pdf.artifact(art(file, height: 1.3em.to-absolute())), meaning))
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

// In a table's cell or a box, a figure needs at least its widest board, and some room for its words if it has any.
#let least-width(figure) = calc.max(..figure.boards.map(board => board.width), if figure.legend == () and figure.status == [] { 0mm } else { 30mm })
#let least(figure) = box(width: least-width(figure))
#let in-cell(figure) = layout(within => {
  let figure = (..figure, boards: figure.boards.map(board => (..board, width: calc.min(board.width * shrinking(), within.width))))
  let wanted = if within.width > room * 0.85 and within.width <= room { room } else { calc.max(span(figure), least-width(figure)) }
  block(breakable: false, stacked(figure, calc.min(within.width, wanted)))
})

// A figure stands where it is named, since one that floats can land under another heading.
#let setting(body) = context block(spacing: 1.1em, breakable: measure(body, width: room).height >= height, body)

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

#let page-of(id) = context link(label(id), str(counter(page).at(label(id)).first()))

// A press folds sheets of four pages.
#let ending = [#metadata(none) <ending>] + context if bleed != none {
  for _ in range(calc.rem-euclid(-locate(<ending>).page(), 4)) { pagebreak() }
}

#if cover != none {
  let (file, words) = cover
  let (wide, tall) = sheet.map(side => side + 2 * if bleed == none { 0mm } else { bleed })
  page(margin: 0mm, context {
    let natural = measure(art(file))
    let width = natural.width * calc.max(wide / natural.width, tall / natural.height)
    let body = box(width: width, height: width / natural.width * natural.height, art(file, width: width, alt: if words == "" { title } else { words }))
    place(center + horizon, body)
  })
}
// After a cover, or on a sheet without contents, the title is modest.
#let is-grand = cover == none and contents != none
#if printed-title != "" {
  block(above: 0pt, inset: (top: if is-grand { height * 0.06 } else { 0pt }, bottom: 0.8em), width: 100%, stroke: (bottom: 1.5pt + accent), {
    set par(justify: false)
    text(if is-grand { 2.4em } else { 1.7em }, ..bold, fill: headings, hyphenate: false, printed-title)
  })
}
#if byline != "" { block(above: 0.7em, text(soft, byline)) }
#context if contents != none and query(heading).len() > 0 {
  let count = query(heading).filter(it => it.level <= 2).len()
  block(above: 1.4em, sticky: true, text(1.2em, fill: headings, strong(contents)))
  show outline.entry.where(level: 1): set block(above: 0.7em)
  let list = outline(title: none, depth: 2)
  if count > 12 and count < 60 {
    // Each column holds about half.
    let tall = measure(small(list), width: (room - 2 * gap) / 2).height
    block(height: tall / 2 + 1.2em, columns(2, gutter: 2 * gap, small(list)))
  } else { list }
}

