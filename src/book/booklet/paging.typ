// Breaks the text into pages. It binds each paragraph to the figure after it, and then picks the breaks and the
// figures' sizes for the whole book at once, so that no page is left with a large gap.

// The blocks of the text. A `chapter` or a `section` is a heading, `lines` are a list, a quotation or code, and a `row` has one figure or two.
#let block-of(kind, body, has-notes: false) = (kind: kind, body: body, has-notes: has-notes)
#let (chapter, section, paragraph, lines, boxed, tabular, illustration) = (
  "chapter", "section", "paragraph", "lines", "box", "table", "illustration").map(kind => block-of.with(kind))
#let row(..figures) = (kind: "row", figures: figures.pos())
#let tiles(count, tall, ..figures) = block-of("box", as-tiles(count, tall, figures.pos()))
#let page-break = (kind: "break")

#let space-above = (chapter: 2.2, section: 1.6, paragraph: 0.85, lines: 0.85, box: 1.1, table: 1.1, illustration: 0.85, row: 1.2, front: 0)
#let space-below = (..space-above, chapter: 0.9, section: 0.75, front: 1)
#let space-between(upper, lower) = if upper in ("chapter", "section") { space-below.at(upper) * size } else {
  calc.max(space-below.at(upper), space-above.at(lower)) * size
}

// Beside its three sizes, a row may have a fourth form that takes far more height, for a page that nothing else can fill.
#let spread = 3

// What the planner pays for each fault. A page that is a tenth empty costs 1.
#let price = (page: 0.7, growing: 1, spreading: 4, shrinking: 2, cramping: 4.5, roughness: 1, split: 0.3, parting: 25, large-gap: 40, stub-page: 8, blank-page: 12)
// Of a page's height.
#let largest-gap = 0.23
// So much may be added to each space beside a figure, to spread a page's gap; and so much to keep that from being large.
#let (most-stretch, utmost-stretch) = (1.5 * size, 7 * size)

#let is-text(block) = block != none and block.kind in ("paragraph", "lines")

#let measured(block) = {
  let body = if not block.has-notes { block.body } else {
    show footnote: note => [#super[00] #linebreak() #if type(note.body) == content { small(note.body) } #linebreak()]
    block.body
    v(2em)
  }
  (height: height-of(body, room), body: block.body)
}

#let joined(upper, space, lower) = (..lower, height: upper.height + space + lower.height, body: upper.body + v(space, weak: true) + lower.body)

#let under-lead(lead, row) = {
  let text = measured(lead)
  (height: text.height + figure-gap + row.height, body: text.body, figure: row.body)
}

// If the blocks from `at` on are a short paragraph and a narrow figure twice over, they fill the line as two columns.
#let in-columns(blocks, at) = {
  let four = blocks.slice(at, calc.min(at + 4, blocks.len()))
  if four.map(block => block.kind) != ("paragraph", "row") * 2 { return none }
  let (leads, pair) = ((four.at(0), four.at(2)), four.at(1).figures + four.at(3).figures)
  let width = (room - board-gap) / 2
  if pair.len() > 2 or leads.any(lead => lead.has-notes) or pair.any(figure => sides(figure, usual).first() > width) { return none }
  if leads.zip(pair).any(((lead, figure)) => height-of(lead.body, width) > 0.4 * sides(figure, usual).last()) { return none }
  let sizes = at-each-size(pair, as-columns.with(pair, leads.map(lead => lead.body)), widest: width)
  if sizes.at(usual).height > 0.75 * height { return none }
  let (upper, lower) = leads.zip(pair).map(((lead, figure)) => with-text-beside(figure, usual, (lead.body,)))
  sizes + (joined(upper, figure-gap, lower),)
}

// The row at `at` with the text that goes with it. Gives its three sizes, and how many of the blocks after it stand beside it.
#let with-text(blocks, at, lead) = {
  let row = blocks.at(at).figures
  let figure = row.first()
  let above(lead) = without-text(row).map(it => if lead == none { it } else { under-lead(lead, it) })
  if row.len() > 1 or not is-narrow(figure, 0.62) or (lead != none and lead.has-notes) { return (above(lead), 0) }
  let (texts, taken) = (if lead == none { () } else { (lead.body,) }, 0)
  let tall = if lead == none { sides(figure, usual).last() } else { with-text-beside(figure, usual, texts).height }
  // A paragraph that is far taller than the figure would leave a long blank under it.
  if tall > sides(figure, usual).last() + 6 * size and tall > above(lead).at(usual).height { return (above(lead), 0) }
  while true {
    let (next, beyond) = (1, 2).map(step => blocks.at(at + taken + step, default: none))
    if not is-text(next) or next.has-notes or (beyond != none and beyond.kind in ("row", "illustration")) { break }
    let longer = with-text-beside(figure, usual, texts + (next.body,)).height
    if longer > tall + 0.8 * measured(next).height { break }
    (tall, taken) = (longer, taken + 1)
    texts.push(next.body)
  }
  if texts == () { return (above(none), 0) }
  let sizes = at-each-size(row, which => with-text-beside(figure, which, texts), widest: room * 0.66)
  if tall > 0.35 * height { sizes.push(under-lead(block-of("paragraph", texts.join()), with-caption-beside(figure, larger))) }
  (sizes, taken)
}

// A unit is what a page takes or leaves: a block, or a figure with its text, under any headings.
// If it may be split, its `grain` is "exact" where we know each line's place, and else "rough".
#let units-of(blocks) = {
  let (units, headings, at, last, is-broken) = ((), (), 0, "front", false)
  while at < blocks.len() {
    let (first, next) = (0, 1).map(step => blocks.at(at + step, default: none))
    at += 1
    if first.kind == "break" { is-broken = true; continue }
    if first.kind in ("chapter", "section") and next != none and next.kind != "break" { headings.push(first); continue }
    let (sizes, taken, grain, kind) = (none, 0, none, first.kind)
    if is-text(first) and next != none and next.kind == "row" {
      let columns = in-columns(blocks, at - 1)
      (sizes, taken) = if columns == none { with-text(blocks, at, first) } else { (columns, 2) }
      // A paragraph that cannot share any page with its figure is set by itself.
      if sizes.at(smaller).height > height - headings.len() * 3 * size { sizes = none } else { (at, kind) = (at + 1 + taken, "row") }
    } else if first.kind == "row" {
      (sizes, taken) = with-text(blocks, at - 1, none)
      at += taken
    }
    if sizes == none {
      sizes = (measured(first),) * 3
      let tallest-whole = if kind == "table" { 0.6 } else if is-text(first) { if first.has-notes { 0.25 } else { 0 } } else { 0.9 }
      if sizes.at(usual).height > height * tallest-whole { grain = if kind == "paragraph" and not first.has-notes { "exact" } else { "rough" } }
    } else if sizes.at(smaller).height > height { grain = "rough" }
    let own = sizes.at(usual).height
    let top = first.kind
    for heading in headings.rev() {
      sizes = sizes.map(joined.with(measured(heading), space-between(heading.kind, top)))
      top = heading.kind
    }
    let figures = if kind == "row" { if first.kind == "row" { first.figures } else { next.figures } } else { () }
    units.push((
      heights: sizes.map(it => it.height.pt()),
      sizes: sizes,
      joints: int(sizes.slice(0, spread).all(it => "figure" in it)),
      headings: (sizes.at(usual).height - own).pt(),
      above: space-between(last, top).pt(),
      grain: grain,
      is-figure: kind == "row",
      shrinking: if figures.any(it => it.is-cramped-if-smaller) { price.cramping } else { price.shrinking },
      is-chapter: top == "chapter",
      is-broken: is-broken,
      // The text before it may well speak of it.
      parting: if top in ("row", "illustration") and last != "front" { price.parting } else if last == "paragraph" and top in ("lines", "table") { price.roughness * 4 } else { 0 },
    ))
    (headings, last, is-broken) = ((), kind, false)
  }
  units
}

// Resizes the figures of one page, until they fit or fill it. Gives the height used, the price, and each change.
#let resized(figures, used, full, may-grow) = {
  let (cost, changes) = (0, ())
  if used > full {
    for (at, heights, shrinking) in figures.sorted(key: it => it.at(1).at(smaller) - it.at(1).at(usual)) {
      if used <= full { break }
      (used, cost) = (used - heights.at(usual) + heights.at(smaller), cost + shrinking)
      changes.push((at, smaller))
    }
  } else if may-grow and used < full * 0.84 {
    for (at, heights, _) in figures.sorted(key: it => it.at(1).at(usual) - it.at(1).at(larger)) {
      let grown = used - heights.at(usual) + heights.at(larger)
      if used >= full * 0.84 or grown > full or grown <= used { continue }
      (used, cost) = (grown, cost + price.growing)
      changes.push((at, larger))
    }
    if used < full * 0.7 and figures.len() == 1 {
      let (at, heights, _) = figures.first()
      let grown = used - heights.at(if changes == () { usual } else { larger }) + heights.at(spread, default: 0)
      if grown > used and grown <= full { (used, cost, changes) = (grown, price.spreading, ((at, spread),)) }
    }
  }
  (used, cost, changes)
}

// Every way in which the page that begins with the unit `start`, under `carried` points of the one before, may end.
#let endings(units, start, carried, is-sure, full, pitch, leading) = {
  let (found, figures, stretchy) = ((), (), 0)
  let (used, least) = (carried, carried)
  for at in range(start, units.len() + 1) {
    let next = units.at(at, default: none)
    let is-last = next == none or (next.is-broken and used > 0)
    let above = if is-last or used == 0 { 0 } else { next.above }
    let is-full = not is-last and least + above + next.heights.at(smaller) > full
    if used > 0 and (is-last or is-full or (is-sure and used > full * 0.55)) {
      let (filled, cost, changes) = resized(figures, used, full, not is-last)
      let spare = full - filled
      // A spread row may have lost the space that stretched.
      let stretchy = if changes.any(change => change.last() == spread) { 0 } else { stretchy }
      let stretch = if is-last or stretchy == 0 or not is-sure { 0 } else {
        let needed = calc.clamp((spare - 0.9 * largest-gap * full) / stretchy, most-stretch.pt(), utmost-stretch.pt())
        calc.clamp((spare - 2 * pitch) / stretchy, 0, needed)
      }
      // As a last resort, a page that opens with a figure is sunk.
      let may-sink = not is-last and is-sure and carried == 0 and units.at(start).is-figure
      let sink = if may-sink { calc.clamp(spare - stretch * stretchy - 0.95 * largest-gap * full, 0, utmost-stretch.pt() / 2) } else { 0 }
      let gap = (spare - stretch * stretchy - sink) / full
      cost += if is-last { if filled < full * 0.15 and start > 0 { price.stub-page } else { 0 } } else {
        next.parting + 100 * calc.pow(spare / full, 2) + if gap > largest-gap and not next.is-chapter { price.large-gap } else { 0 }
      }
      // Where the next unit could not begin here anyway, Typst is left to see that for itself.
      let opening = if is-last { 0 } else if next.grain == none { next.heights.at(smaller) } else { next.headings }
      let is-forced = is-sure and not is-last and gap * full + 3 * pitch > above + opening and spare > pitch
      found.push((next: at, carried: 0, is-sure: true, pages: 1, cost: cost, changes: changes, stretch: stretch, sink: sink, is-forced: is-forced, filled: filled))
    }
    if is-last { break }
    let tall = next.heights.at(usual)
    if used + above + tall > full and (next.grain != none or (used == 0 and is-full)) {
      let all = calc.round((tall - next.headings + leading) / pitch)
      // Typst leaves no line alone at either end.
      let here = calc.min(all - 2, calc.floor((full - used - above - next.headings + leading) / pitch))
      if here >= 2 or used == 0 {
        let rest = (all - here) * pitch - leading
        let slack = if next.grain == "exact" and is-sure { 0 } else { 2 * pitch }
        let pages = calc.floor((rest + slack) / (full - slack))
        let carried = rest + slack - pages * (full - slack)
        let cost = price.split + if slack > 0 { price.roughness } else { 0 }
        found.push((next: at + 1, carried: calc.max(carried, 1), is-sure: pages == 0, pages: pages + 1, cost: cost, changes: (), stretch: 0, sink: 0, is-forced: false, filled: full))
      }
    }
    if is-full { break }
    if used > 0 and (next.is-figure or units.at(at - 1).is-figure) { stretchy += 1 }
    stretchy += next.joints
    if next.is-figure { figures.push((at, next.heights, next.shrinking)) }
    (used, least) = (used + above + tall, least + above + next.heights.at(smaller))
  }
  found
}

// The cheapest series of endings. For a press it counts pages in fours, since the rest of a folded sheet stays blank.
#let plan(units, pitch, leading) = {
  let full = height.pt() - 0.5
  let first = (cost: 0, carried: 0, is-sure: true, pages: int(cover != none), from: none)
  let ways = ((first,),) + ((),) * units.len()
  for start in range(units.len() + 1) {
    let open = ways.at(start).sorted(key: way => way.cost).dedup(key: way => (way.carried > 0, if bleed != none { calc.rem(way.pages, 4) }))
    // It grows on the way, since a page that holds only the rest of the unit before leaves the next to begin here too.
    let place = 0
    while place < open.len() {
      let way = open.at(place)
      for ending in endings(units, start, way.carried, way.is-sure, full, pitch, leading) {
        let longer = (..ending, cost: way.cost + ending.cost + price.page * ending.pages, pages: way.pages + ending.pages, from: (start, place))
        if ending.next == start { open.push(longer) } else { ways.at(ending.next).push(longer) }
      }
      place += 1
    }
    ways.at(start) = open
  }
  let total(way) = way.cost + if bleed == none { 0 } else { price.blank-page * calc.rem-euclid(-way.pages, 4) }
  let (way, pages) = (ways.last().filter(way => way.carried == 0).sorted(key: total).first(), ())
  while way.from != none {
    pages.push(way)
    way = ways.at(way.from.first()).at(way.from.last())
  }
  pages.rev()
}

// Typst lets a document warn only of a missing font. So batog, which sets `report`, reads a font's name as its numbers.
#let warn-of-spill(pages, pitch) = context if bleed != none and "report" in sys.inputs {
  let count = locate(<ending>).page()
  let (over, stubs) = (calc.rem(count, 4), pages.filter(page => page.filled < height.pt() * 0.2))
  if count > 4 and over > 0 and (over == 1 or stubs.len() >= over) {
    let last-stub = stubs.rev().slice(0, calc.min(1, stubs.len()))
    let numbers = (count, ..last-stub.map(page => (page.pages, calc.ceil(page.filled / pitch)))).flatten()
    text(font: "spill " + numbers.map(str).join(" "))[]
  }
}

#let paged(..blocks) = context {
  let units = units-of((front-matter(), blocks.pos()).flatten())
  let leading = par.leading.to-absolute().pt()
  let pitch = measure[A].height.pt() + leading
  let pages = plan(units.map(unit => (..unit, sizes: none)), pitch, leading)
  let start = 0
  for page in pages {
    for at in range(start, page.next) {
      let unit = units.at(at)
      let change = page.changes.find(change => change.first() == at)
      let is-stretched = at > 0 and (unit.is-figure or units.at(at - 1).is-figure)
      if unit.is-broken { pagebreak(weak: true) }
      v((unit.above + if is-stretched { page.stretch } else { 0 }) * 1pt, weak: true)
      if at == start and page.sink > 0 { block(height: page.sink * 1pt, spacing: 0pt, sticky: true); v(0pt, weak: true) }
      let chosen = unit.sizes.at(if change == none { usual } else { change.last() })
      let body = chosen.body + if "figure" in chosen { v(figure-gap + unit.joints * page.stretch * 1pt, weak: true) + chosen.figure }
      if unit.grain == none { block(width: 100%, breakable: false, body) } else { body }
    }
    if page.is-forced { pagebreak(weak: true) }
    start = page.next
  }
  warn-of-spill(pages, pitch)
}
