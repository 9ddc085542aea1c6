// A figure is its `boards` (each a `file`, `width`, `height`, `heading` and `alt`), `caption`, `status` and `legend`.
// Its three `scales` are its sizes: the usual one is in the middle, and a page may take the smaller or the larger.
#let (smaller, usual, larger) = (0, 1, 2)
#let board-gap = 6mm
#let heading-room = 1.3 * size
#let figure-gap = 1.2 * size
#let caption-gap = 0.6 * size

#let has-headings(figure) = figure.boards.any(board => board.heading != [])
#let sides(figure, which) = {
  let (scale, gaps) = (figure.scales.at(which), board-gap * (figure.boards.len() - 1))
  let widths = figure.boards.map(board => board.width * scale)
  let heights = figure.boards.map(board => board.height * scale + if has-headings(figure) { heading-room } else { 0pt })
  if figure.is-stacked { (calc.max(..widths), heights.sum() + gaps) } else { (widths.sum() + gaps, calc.max(..heights)) }
}

#let boards(figure, which) = {
  let scale = figure.scales.at(which)
  let panel(board) = block(spacing: 0pt, width: board.width * scale, {
    if has-headings(figure) {
      block(spacing: 0pt, width: 100%, height: heading-room, place(center, box(width: room, small(text(soft, board.heading)))))
    }
    art(board.file, width: board.width * scale, height: board.height * scale, alt: board.alt)
  })
  // It says which board comes first.
  let corners = ((0mm, 0mm), (2.2mm, 1.6mm), (0mm, 3.2mm))
  let arrow = polygon(fill: soft, ..if figure.is-stacked { corners.map(array.rev) } else { corners })
  let panels = figure.boards.map(panel)
  figure.anchor
  if panels.len() == 1 { panels.first() } else if figure.is-stacked {
    grid(align: center + horizon, rows: (auto, board-gap, auto), ..panels.intersperse(arrow))
  } else {
    let middle = pad(top: figure.boards.first().height * scale / 2 - 3mm, left: 2.4mm, arrow)
    grid(align: top + left, columns: (auto, board-gap, auto), ..panels.intersperse(middle))
  }
}

#let sign(file) = context pdf.artifact(art(file, height: 1.3em.to-absolute()))
#let die(file) = box(height: 0.6em, inset: (right: 0.15em), align(horizon, context pdf.artifact(art(file, width: 1.15em.to-absolute(), height: 1.15em.to-absolute()))))

#let words(figure) = small({
  set align(left)
  figure.caption
  set text(0.95em, soft)
  if figure.status != [] [ #h(0.4em, weak: true)#sym.zws#box(figure.status)]
  parbreak()
  for (file, meaning) in figure.legend {
    box(grid(columns: 2, column-gutter: 0.3em, align: horizon, sign(file), meaning))
    h(0.9em, weak: true)
    sym.zws
  }
})

#let under(figure, which) = {
  block(below: caption-gap, width: 100%, align(center, boards(figure, which)))
  words(figure)
}

// In a table's cell or a box, a figure needs at least its widest board, and some room for its words if it has any.
#let least-width(figure) = calc.max(..figure.boards.map(board => board.width), if figure.legend == () and figure.status == [] { 0mm } else { 30mm })
#let least(figure) = box(width: least-width(figure))
#let in-cell(figure) = layout(within => {
  let widest = calc.max(..figure.boards.map(board => board.width))
  let figure = (..figure, scales: figure.scales.map(scale => calc.min(scale * shrinking(), within.width / widest)))
  figure.is-stacked = figure.is-stacked or sides(figure, usual).first() > within.width + 0.1pt
  let wanted = if within.width > room * 0.85 { room } else { calc.max(sides(figure, usual).first(), least-width(figure)) }
  block(breakable: false, width: calc.min(within.width, wanted), under(figure, usual))
})

// The ways to set a row of figures. Each gives its height and its `body`, and apart from that its `figure` if the space before it may stretch.

// The caption begins where the boards do.
#let with-caption-under(figure, which) = {
  let (width, height) = sides(figure, which)
  (
    height: height + caption-gap + height-of(words(figure), width),
    body: align(center, block(width: width, under(figure, which))),
  )
}

#let with-caption-beside(figure, which) = {
  let (width, height) = sides(figure, which)
  (
    height: calc.max(height, height-of(words(figure), room - width - gap)),
    body: grid(columns: (width, 1fr), column-gutter: gap, align: bottom, boards(figure, which), words(figure)),
  )
}

// The captions begin level. The boards stand on them, unless they are so nearly of a height that they look better level at the top.
#let as-pair(pair, which) = {
  let least = pair.map(figure => calc.max(sides(figure, which).first(), room * 0.35))
  let widths = least.map(width => width + (room - board-gap - least.sum()) / 2)
  let captions = pair.zip(widths).map(((figure, width)) => height-of(words(figure), width))
  let heights = pair.map(figure => sides(figure, which).last())
  let edge = if calc.abs(heights.first() - heights.last()) < 16mm { top } else { bottom }
  (
    height: calc.max(..heights) + caption-gap + calc.max(..captions),
    body: grid(columns: widths, column-gutter: board-gap, row-gutter: caption-gap, align: (_, y) => if y == 0 { edge + left } else { top },
      ..pair.map(figure => boards(figure, which)), ..pair.map(words)),
  )
}

// A row of a worksheet. In one of a given height the words come first, so that every tile begins alike, and a board gives way to them.
#let as-tiles(count, tall, figures) = context {
  let width = (room + board-gap) / count - board-gap
  let columns = grid.with(columns: (width,) * count, column-gutter: board-gap)
  if tall == auto { return columns(..figures.map(figure => block(below: caption-gap, boards(figure, usual)) + words(figure))) }
  let heads = figures.map(figure => block(width: 100%, stroke: (top: rule), inset: (y: caption-gap), words(figure)))
  let left-over = calc.max(tall / 3, tall - height-of(columns(..heads), room))
  let fitted(figure) = {
    let shrink = calc.min(1, left-over / sides(figure, usual).last())
    boards((..figure, scales: figure.scales.map(scale => scale * shrink)), usual)
  }
  let tiles = stack(columns(..heads), columns(..figures.map(fitted)))
  block(height: calc.max(tall, height-of(tiles, room)), tiles)
}

// Two narrow figures, each under a short paragraph of its own.
#let as-columns(pair, leads, which) = {
  let width = (room - board-gap) / 2
  let leads = leads.map(lead => { set par(justify: false); lead })
  let tallest(bodies) = calc.max(..bodies.map(body => height-of(body, width)))
  let columns = grid.with(columns: (width, width), column-gutter: board-gap, row-gutter: caption-gap)
  (
    height: tallest(leads) + figure-gap + calc.max(..pair.map(figure => sides(figure, which).last())) + caption-gap + tallest(pair.map(words)),
    body: columns(..leads),
    figure: columns(..pair.map(figure => boards(figure, which)), ..pair.map(words)),
  )
}

// The caption ends the column of text while that is short, and otherwise stands under the boards.
#let with-text-beside(figure, which, texts) = {
  let (width, height) = sides(figure, which)
  let column = room - width - gap
  // Short lines would gape if they were justified.
  let running = { set par(justify: column > 18 * size); texts.join() }
  let (tall, caption) = (height-of(running, column), height-of(words(figure), column))
  let shared = calc.max(tall + figure-gap + caption, height)
  let apart = if shared > height { calc.max(tall, height + caption-gap + height-of(words(figure), width)) } else { shared }
  let columns = grid.with(columns: (column, width), column-gutter: gap)
  if shared <= apart {
    let spacer = v(shared - tall - caption, weak: true)
    (height: shared, body: columns(running + spacer + align(right, box(words(figure))), boards(figure, which)))
  } else {
    (height: apart, body: columns(running, under(figure, which)))
  }
}

#let is-narrow(figure, share) = sides(figure, usual).first() <= room * share

// A row at each of its three sizes. `way` is not asked for a size that is the usual one again, or wider than `widest`.
#let at-each-size(row, way, widest: room) = {
  let as-usual = way(usual)
  let differs(which) = row.any(it => it.scales.at(which) != it.scales.at(usual) and sides(it, which).first() <= widest + 0.1pt)
  (if differs(smaller) { way(smaller) } else { as-usual }, as-usual, if differs(larger) { way(larger) } else { as-usual })
}

#let without-text(row) = if row.len() == 2 { at-each-size(row, as-pair.with(row)) } else {
  let figure = row.first()
  at-each-size(row, which => {
    let has-room = sides(figure, which).first() <= room * 0.68
    if has-room { with-caption-beside(figure, which) } else { with-caption-under(figure, which) }
  })
}
