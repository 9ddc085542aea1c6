// The cover, the title and the contents.

#if cover != none {
  let (file, words) = cover
  let (wide, tall) = sheet.map(side => side + 2 * if bleed == none { 0mm } else { bleed })
  page(margin: 0mm, header: none, context {
    let natural = measure(art(file))
    let width = natural.width * calc.max(wide / natural.width, tall / natural.height)
    let body = box(width: width, height: width / natural.width * natural.height, art(file, width: width, alt: if words == "" { title } else { words }))
    place(center + horizon, body)
  })
}

#let title-block = {
  // After a cover, or on a sheet without contents, the title is modest.
  let is-grand = cover == none and contents != none
  if printed-title != "" {
    block(above: 0pt, inset: (top: if is-grand { height * 0.06 } else { 0pt }, bottom: 0.8em), width: 100%, stroke: (bottom: 1.5pt + accent), {
      set par(justify: false)
      text(if is-grand { 2.4em } else { 1.7em }, ..bold, fill: headings, hyphenate: false, printed-title)
    })
  }
  if byline != "" { block(above: 0.7em, text(soft, byline)) }
}

#let list-of-headings() = {
  let list = {
    show outline.entry: it => link(it.element.location(), it.indented(none, [#without-notes(it.body()) #box(width: 1fr, it.fill) #sym.wj#it.page()]))
    show outline.entry.where(level: 1): set block(above: 0.7em)
    outline(title: none, depth: 2)
  }
  block(above: 1.4em, sticky: true, text(1.2em, fill: headings, strong(contents)))
  if headlines.len() <= 12 {
    block(height: measure(outline-stand-in(), width: room).height, list)
  } else if headlines.len() < 60 {
    // Each column holds about half.
    let tall = measure(small(outline-stand-in()), width: (room - 2 * gap) / 2).height
    block(height: tall / 2 + 1.2em, columns(2, gutter: 2 * gap, small(list)))
  } else { list }
}

// As blocks for `paged`. Long contents have pages of their own.
#let front-matter() = {
  let has-list = contents != none and headlines != ()
  let body = title-block + if has-list { list-of-headings() }
  if body != none { ((kind: "front", body: body, has-notes: false),) } else { () }
  if has-list and headlines.len() >= 60 { ((kind: "break"),) }
}
