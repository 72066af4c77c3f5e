// What can be on a slide. A frame is one such thing, with its place and its size of type.
#import "screen.typ": *

#let svg(it) = if "plot" in it { (..it, svg: data.plots.at(it.plot)) } else { it }

#let margins = (x: 0.5em, y: 0.42em)
#let cells(it) = (
  it.header.map(words => bold(prose(words))),
  ..it.rows.map(row => row.map(it => if type(it) != dictionary { cell(it) } else {
    drawn(it, it.width / 12 * 0.85em)
  })),
)
#let centred(it, column) = column > 0 and it.rows.all(row => repr(row.at(column)).len() < 16)

#let grid-of(it) = {
  set par(spacing: 0.5em)
  if it.caption != "" { par(bold(it.caption)) }
  let (header, ..rows) = cells(it)
  table(
    columns: header.len(),
    inset: margins,
    align: (x, y) => horizon + if centred(it, x) { center } else { left },
    stroke: 1pt + colour.line,
    fill: (x, y) => if y == 0 { colour.soft } else { colour.card },
    table.header(..header),
    ..rows.join(default: ()),
  )
}

#let words(it) = for (place, line) in it.words.enumerate() {
  if place == it.bold { par(bold(prose(line))) } else { par(text(size: 0.85em, prose(line))) }
}

#let answer(it) = if it.answer != () {
  let lines = it.answer.map(line => par(spacing: 0.6em, step(line))).join()
  block(width: 100%, fill: colour.good, radius: 8pt, inset: 0.5em, text(size: 0.85em, lines))
}

#let cards(it) = grid(
  columns: (auto, 1fr),
  inset: (x: 0.25em, y: 0.5em),
  align: horizon,
  stroke: (x, y) => if y > 0 { (top: 1pt + colour.rule) },
  ..it.cards.enumerate(start: 1).map(((number, card)) => (
    text(size: 1.3em, fill: colour.main, bold(str(number))),
    prose(card.text) + for (ask, answer) in card.parts {
      let lit = box(fill: colour.lit, radius: 4pt, inset: (x: 0.3em), outset: (y: 0.25em), bold(prose(answer)))
      " " + box(bold(prose(ask)) + " " + if it.revealed { lit } else { hide(lit) })
    },
  )).join(),
)

#let framed(it) = place(dx: it.x, dy: it.y, block(width: it.width, if it.kind == "picture" {
  drawn(it, it.width)
} else {
  text(size: it.size, (words: words, answer: answer, table: grid-of, cards: cards).at(it.kind)(it))
}))

// The widths of a table's columns and the heights of its rows, which PowerPoint must be told.
#let ruled(it) = {
  let sized(cell, ..room) = measure(text(size: it.size, pad(..margins, cell)), ..room)
  let (rows, places) = (cells(it), range(it.header.len()))
  let columns = places.map(x => calc.max(..rows.map(row => sized(row.at(x)).width)))
  // As in Typst's own tables, a narrow column has what it needs and the wide ones share the rest.
  let spare = it.width
  for (done, x) in places.sorted(key: x => columns.at(x)).enumerate() {
    columns.at(x) = calc.min(columns.at(x), spare / (places.len() - done))
    spare -= columns.at(x)
  }
  let heights = rows.map(row => calc.max(..row.zip(columns).map(((cell, width)) => sized(cell, width: width + 0.01pt).height)))
  (..it, columns: columns.map(length.pt), heights: heights.map(length.pt), centred: places.map(centred.with(it)))
}

// Draws the slides, or for PowerPoint only says where their frames are, in points.
#let deck(slides) = if data.at("frames_only", default: false) {
  let in-points(it) = it.pairs().map(((key, it)) => (key, if type(it) == length { it.pt() } else { it })).to-dict()
  let frames(slide) = slide.frames.map(it => in-points(if it.kind == "table" { ruled(it) } else { it }))
  metadata(slides.map(it => (..it, frames: frames(it))))
} else {
  for it in slides {
    page({
      block(height: 61pt, spacing: 0pt, width: 100%, {
        show heading: it => text(size: 28pt, fill: colour.main, it.body)
        block(width: 100%, inset: (bottom: 12pt), stroke: (bottom: 3pt + colour.gold), heading(it.heading))
      })
      block(width: wide, height: tall, spacing: 0pt, it.frames.map(framed).join())
    })
  }
}
