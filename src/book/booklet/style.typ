#set document(title: title, date: none)
// Where a heading is repeated, its footnote is not.
#let without-notes(body) = body.at("children", default: (body,)).filter(it => it.func() != footnote).join()

// The book's title, and the chapter that the page goes on with. A page that opens with a chapter's heading needs neither.
#let running-head() = {
  let chapters = heading.where(level: 1)
  let opening = query(chapters.after(here())).at(0, default: none)
  let opens-page = opening != none and opening.location().page() == here().page() and opening.location().position().y < head + size
  if opens-page { return }
  let chapter = query(chapters.before(here())).at(-1, default: none)
  let one-line(body) = box(width: 100%, height: 1em, clip: true, outset: (y: 0.25em), body)
  set par(justify: false, leading: 2em)
  set text(0.8em, soft, hyphenate: false)
  grid(columns: (1fr, 1fr), column-gutter: 1em, one-line(printed-title), one-line(align(right, if chapter != none { without-notes(chapter.body) })))
}
// Neither the cover nor the blank pages at the end are pages of text.
#let is-page-of-text() = here().page() > 1 and query(selector(<ending>).before(here())).all(it => it.location().page() == here().page())
#let has-head() = is-page-of-text() and here().page() > 1 + int(cover != none)
// A narrow margin has no room above the text, but the foot always has.
#let is-head-above = head >= 15mm
#set page(width: sheet.at(0), height: sheet.at(1), margin: (x: side, top: head, bottom: foot), fill: paper,
  header-ascent: 4.5mm,
  header: context if is-head-above and has-head() { running-head() },
  footer: context if is-page-of-text() {
    if not is-head-above and has-head() { place(running-head()) }
    align(center, text(0.85em, soft, counter(page).display()))
  },
)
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

#let (room, height) = (sheet.at(0) - 2 * side, sheet.at(1) - head - foot)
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
  block(breakable: measure(body, width: within.width).height > height * 0.6, body)
}))

// It ends a sentence. Its width is fixed, so that no page's number can move the text.
#let page-of(id) = box(width: 1.9em, [#context [#link(label(id), str(counter(page).at(label(id)).first())).] <page-number>])

// The contents are measured without page numbers, since the pages are planned before they have any.
#let outline-stand-in() = for (depth, words) in headlines {
  block(above: if depth == 0 { 0.7em } else { par.leading }, below: 0pt, inset: (left: depth * 1.2em, right: 2em), words)
}

// It depends on no page's number, so Typst works it out only once.
#let height-of(body, width) = measure(width: width, {
  show link: it => it.body
  show <page-number>: [0]
  show outline: _ => outline-stand-in()
  body
}).height

// A press folds sheets of four pages.
#let ending = [#metadata(none) <ending>] + context if bleed != none {
  for _ in range(calc.rem-euclid(-locate(<ending>).page(), 4)) { pagebreak() }
}
