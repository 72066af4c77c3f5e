// What every page shares. All ink is black, for the photocopier.
#let data = json(bytes(sys.inputs.data))
#let margin = (x: 15mm, top: 13mm, bottom: 18mm)
#let thin = 0.5pt
#let large = data.large
#let grown = if large { 1.5 } else { 1 }
#let type-size(usual) = if large { 18pt } else { usual }
#let thick = 1.3pt
#let dotted = (thickness: 0.7pt, dash: "dotted")

#let paper(body) = {
  set document(title: data.title, author: "Dice Classroom", keywords: data.at("stamp", default: ()))
  set page(paper: data.paper, margin: margin, footer-descent: 3mm)
  set text(font: json(bytes(sys.inputs.fonts)), fallback: false)
  // FiraGO's capitals are short, and would crowd the lines. A joined "fi" trips a young reader.
  set text(size: type-size(12pt), lang: "en", region: "GB", top-edge: 0.73em, ligatures: false)
  set par(leading: 0.5em, spacing: 0.8em)
  // A very long number may break across lines.
  show regex("\\d{25,}"): it => it.text.clusters().chunks(12).map(some => box(some.join())).join()
  show regex("[AB]′? [∩∪] [AB]′?|\\d+( : \\d+)+"): box
  set line(stroke: 0.06em)
  set table(stroke: thin, inset: (x: 0.6em, y: 0.4em), align: horizon)
  show heading: set block(above: 1.1em, below: 0.6em)
  show heading.where(level: 1): set text(size: 12pt * data.sizes.title * calc.sqrt(grown))
  body
}

#let bold = text.with(weight: "bold")

#let footer(words) = {
  set text(size: 9pt)
  grid(columns: (1fr, auto), gutter: 1em, words, context [page #counter(page).display()])
}

// The slash and any brackets cannot be seen. They are there for screen readers, and for copying.
#let fraction(top, bottom) = box(baseline: -0.56em, inset: (x: 0.2em), {
  set align(center)
  set par(leading: 0.34em)
  show regex("[()]"): set text(size: 0.01pt)
  top + text(size: 0.01pt, "/") + linebreak() + bottom
  let letters = (top, bottom).map(it => it.replace(regex("[() ]"), "").clusters().len() + 0.4 * it.matches(" ").len())
  place(horizon + center, line(length: calc.max(..letters) * 0.56em + 0.15em))
})

#let prose(runs) = runs.map(run => if type(run) == str { run } else { fraction(..run) }).join()

// A line of working. Its calculation goes whole onto the next line, if it does not fit on this one.
#let step(runs) = {
  let at = runs.position(it => type(it) == str and ": " in it)
  if at == none { return prose(runs) }
  let (reason, ..rest) = runs.at(at).split(": ")
  prose(runs.slice(0, at) + (reason + ": ",)) + box(prose((rest.join(": "), ..runs.slice(at + 1))))
}

#let drawn(it, width) = image(bytes(it.svg), format: "svg", width: width, alt: it.alt)
#let picture(it) = drawn(it, calc.max(it.width, calc.min(it.width * grown, 455)) * 1pt)

#let cell(it) = if type(it) == dictionary { picture(it) } else if it == () {
  v(0.73em)  // an empty row is as high as a row of words
} else { prose(it) }

#let blank(label, filled: none) = grid(
  columns: (auto, 1fr),
  column-gutter: 0.4em,
  align: bottom,
  inset: (bottom: 0.3em),
  label,
  grid.cell(stroke: (bottom: thin), filled),
)

// A bookmark can say more than the page does.
#let masthead(title, below, bookmark: none, corner: none) = block(below: 4mm, grid(
  columns: (1fr, auto),
  align: (left, right),
  inset: (x, y) => (bottom: 2.5mm, left: x * 1em),
  stroke: (bottom: 2pt),
  {
    show heading: it => block(below: 2.8mm, title)
    heading(if bookmark == none { title } else { bookmark })
    below
  },
  corner,
))

#let shares(it) = it.widths.map(share => if share == 0 { auto } else { share * 1fr })

#let data-table(it, tight: false) = {
  if it.caption != "" { block(sticky: true, below: 0.5em, bold(it.caption)) }
  table(
    columns: shares(it),
    inset: (x, y) => (
      x: if tight { 0.3em } else if it.header.len() > 8 { 0.4em / grown } else if large { 0.45em } else { 0.7em },
      y: if y == 0 or it.height == 0 { 0.4em } else { (it.height * 1mm - 0.73em) / 2 },
    ),
    align: (x, y) => horizon + if x == 0 { left } else { center },
    stroke: (x, y) => if y == 0 { (rest: thin, bottom: thick) } else { (x: thin, bottom: thin) },
    table.header(..it.header.map(words => bold(prose(words)))),
    ..it.rows.map(row => row.map(cell)).join(default: ()),
  )
}

// Each table's caption stands in for its header row, to leave room for the questions.
#let chart(it) = block(width: 100%, stroke: thick, radius: 2mm, inset: (x: 2mm, y: 1mm), {
  for part in it.tables {
    block(spacing: if it.roomy { 2mm } else { 1mm }, table(
      columns: shares(part),
      inset: (left: 0.3em, right: 0.9em, y: if it.roomy { 0.33em } else { 0.27em }),
      stroke: (x, y) => (top: if y == 1 { thin } else if y > 1 { 0.2pt }),
      table.header(table.cell(colspan: part.header.len(), bold(part.caption))),
      ..part.rows.map(row => row.map(cell)).join(),
    ))
  }
})

#let shown(it) = {
  if it.kind == "picture" { picture(it) }
  else if it.kind == "table" { data-table(it) }
  else if it.kind == "chart" { chart(it) }
  else if it.kind == "paragraph" { par(prose(it.words)) }
  else if it.kind == "heading" { heading(level: 2, it.words) }
  else if it.kind == "steps" { enum(spacing: 0.7em, ..it.items.map(prose)) }
  else if it.kind == "blanks" {
    let columns = (1fr,) * it.labels.len()
    block(above: 7mm, below: 4mm, grid(columns: columns, gutter: 6mm, ..it.labels.map(blank)))
  }
}

#let badge(number) = box(
  width: 1.65em, height: 1.45em, radius: 0.4em, stroke: thick,
  align(center + horizon, bold(str(number))),
)

#let numbered(number, body) = block(breakable: false, width: 100%, spacing: 1em, grid(
  columns: (2.3em, 1fr),
  badge(number),
  pad(top: 0.33em, body),
))
