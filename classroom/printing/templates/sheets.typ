// The pupils' sheets. Each starts on a new leaf, unless it has just the one side.
#import "questions.typ": *
#import "columns.typ": in-columns, pieces
#show: paper

#let (test, one-side) = (data.style == "test", data.style == "one side")
#let in-two = data.in_columns and not large
#let gap = if one-side or data.in_columns { 3mm } else { 4mm }
#let drawing = if one-side { 14mm } else { 20mm }  // room for a pupil's own diagram

#let questions(sheet) = sheet.map(it => {
  if it.chart != none { block(below: 3mm, sticky: true, chart(it.chart)) }
  if it.heading != "" { heading(level: 2, it.heading) }
  if it.example != none { worked-example(it.example) }
  numbered(it.number, {
    block(inset: (bottom: if it.to_draw { drawing } else { 0mm }), question(it))
    if it.marks > 0 { block(above: 2mm, width: 100%, marks(it.marks)) }
  })
})

#let level-mark(level) = pdf.artifact(stack(
  dir: ltr, spacing: 1mm, ..range(level).map(_ => circle(radius: 0.6mm, fill: black)),
))

#let head(copy) = {
  let owner = if copy.name != "" { copy.name + "\u{200e} · " }
  masthead(
    data.title,
    data.game,
    bookmark: owner + data.title,
    corner: stack(spacing: 4mm, [Code #bold(copy.code)], level-mark(copy.level)),
  )
  block(above: 6mm, below: 4mm, grid(
    columns: (1fr, 48mm) + if test { (auto,) },
    gutter: 6mm,
    align: bottom,
    blank("Name", filled: bold(copy.name)),
    blank("Date"),
    ..if test { (box(stroke: thick, radius: 1.2mm, inset: 2.5mm)[#h(12mm) out of #copy.out_of],) },
  ))
  let rules = data.charts.at(str(copy.level))
  if rules.tables != () or data.style == "worksheet" { block(below: gap, if rules.tables != () { chart(rules) }) }
  let bank = data.banks.at(copy.sheet)
  if bank != () { block(below: gap, word-bank(bank)) }
  let example = data.examples.at(copy.sheet)
  if example != none and not in-two { block(below: gap, worked-example(example)) }
}

// How many questions go on the front, so that both sides of the leaf have room for working.
#let on-the-front(copy) = {
  let height(it) = measure(it, width: page.width - 2 * margin.x).height + gap
  let sheet = data.sheets.at(copy.sheet)
  let heights = questions(sheet).map(height)
  let side = page.height - margin.top - margin.bottom
  let front = side - height(head(copy))
  let spare(room, heights) = (room - heights.sum()) / heights.len()
  let tightest(count) = calc.min(
    spare(front, heights.slice(0, count)), spare(side, heights.slice(count)),
  )
  let counts = range(1, heights.len()).filter(count => tightest(count) > 0pt and not sheet.at(count).joined)
  counts.sorted(key: tightest).last(default: 0)
}

#context {
  // Measuring is slow, and one level's sheets are all much of a size.
  let fronts = data.copies.dedup(key: copy => copy.level).map(copy => {
    (str(copy.level), if data.style == "worksheet" and not large { on-the-front(copy) } else { 0 })
  }).to-dict()
  for copy in data.copies {
    set page(footer: footer(copy.footer))
    counter(page).update(1)
    if in-two {
      in-columns(head(copy), pieces(data.sheets.at(copy.sheet), data.examples.at(copy.sheet)))
    } else if test and not large {
      in-columns(head(copy), questions(data.sheets.at(copy.sheet)).map(it => (body: it, turn: 0)), across: 1)
    } else {
      head(copy)
      for (place, it) in questions(data.sheets.at(copy.sheet)).enumerate() {
        if place > 0 and place == fronts.at(str(copy.level)) { pagebreak(weak: true) }
        block(spacing: 0pt, breakable: large, inset: (bottom: gap), it)
        v(1fr)
      }
    }
    if data.copies.len() > 1 { pagebreak(to: if large or not one-side { "odd" }, weak: true) }
  }
}
