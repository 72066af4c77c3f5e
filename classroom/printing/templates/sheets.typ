// The pupils' sheets. Each starts on a new leaf.
#import "paper.typ": *
#show: paper

#let answer-box(width, height, body: none) = box(
  width: width, height: height, stroke: 0.8pt, radius: 1.2mm, body,
)
#let boxes = (
  box: answer-box(24mm, 10mm),
  tall: answer-box(24mm, 14mm),
  wide: answer-box(62mm, 10mm),
  fraction: answer-box(24mm, 14mm, body: align(center + horizon, line(length: 12mm, stroke: thin))),
)
#let leader = box(width: 1fr, inset: (left: 2mm), line(length: 100%, stroke: dotted))
#let tick = box(width: 4.6mm, height: 4.6mm, stroke: 0.8pt, baseline: 0.8mm)

#let asked(part) = {
  if part.letter != "" { bold(part.letter) + h(0.6em) }
  prose(part.label)
  if part.form != "" [ (#part.form)]
}

// `lead` shares the row of a lone answer box, which would otherwise leave a hole above it.
#let answer(part, lead: none) = {
  let words = lead + asked(part)
  if part.space in boxes {
    let (height, tail) = if lead == none { (horizon, leader) } else { (top, none) }
    grid(columns: (1fr, auto), gutter: 2mm, align: height, words + tail, boxes.at(part.space))
  } else if part.space == "options" {
    let options = part.options.map(option => box(tick + h(0.4em) + prose(option)))
    par(leading: 0.65em, words + h(1em, weak: true) + " " + options.join(h(1em, weak: true) + " "))
  } else {
    par(words)
    block(above: 1mm, grid(columns: 1fr, rows: (8.5mm,) * part.lines, stroke: (bottom: dotted)))
  }
}

#let running-total(question) = grid(
  columns: (1fr,) * question.across,
  stroke: thin,
  inset: 1.6mm,
  align: center + bottom,
  ..question.totals.map(step => stack(
    spacing: 1.6mm,
    if step.dice != none { picture(step.dice) },
    ..if step.label != "" { (step.label,) },
    answer-box(19mm, 9mm),
  )),
)

#let question(it) = {
  let text = if it.exit { bold("Exit question. ") } + prose(it.text)
  if it.parts.len() == 1 and it.figure == none and it.totals == () {
    return answer(it.parts.first(), lead: text + if it.parts.first().own_line { linebreak() } else { " " })
  }
  let answers = grid(
    columns: (1fr,) * if it.beside { 1 } else { it.columns },
    column-gutter: 7mm,
    row-gutter: 2.5mm,
    ..it.parts.map(answer),
  )
  par(text)
  if it.in_margin {
    let boxed = it.parts.map(part => stack(spacing: 2.5mm, asked(part), boxes.at(part.space)))
    let margin = align(right, stack(spacing: 4mm, ..boxed))
    grid(columns: (auto, 1fr), gutter: 3mm, align: bottom, shown(it.figure), margin)
  } else if it.beside {
    grid(columns: (auto, 1fr), gutter: 6mm, align: horizon, shown(it.figure), answers)
  } else {
    if it.figure != none { shown(it.figure) }
    if it.totals != () { running-total(it) }
    if it.parts != () { answers }
  }
}

#let gap = 6mm
#let drawing = 20mm  // room for a pupil's own diagram
#let questions(sheet) = sheet.enumerate(start: 1).map(((number, it)) => {
  if it.chart != none { block(below: 3mm, chart(it.chart)) }
  numbered(number, block(inset: (bottom: if it.to_draw { drawing } else { 0mm }), question(it)))
})

#let worked-example(it) = block(width: 100%, stroke: thin, radius: 2mm, inset: 2.5mm, below: gap, {
  par(bold("Worked example. ") + prose(it.text))
  let steps = it.working.map(line => par(spacing: 0.6em, prose(line))).join()
  if it.figure == none { steps } else {
    grid(columns: (auto, 1fr), gutter: 4mm, align: horizon, shown(it.figure), steps)
  }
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
    columns: (1fr, 48mm),
    gutter: 6mm,
    align: bottom,
    blank("Name", filled: bold(copy.name)),
    blank("Date"),
  ))
  let rules = data.charts.at(str(copy.level))
  block(below: gap, if rules.tables != () { chart(rules) })
  let example = data.examples.at(copy.sheet)
  if example != none { worked-example(example) }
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
    (str(copy.level), on-the-front(copy))
  }).to-dict()
  for copy in data.copies {
    set page(footer: footer(copy.footer))
    counter(page).update(1)
    head(copy)
    for (place, it) in questions(data.sheets.at(copy.sheet)).enumerate() {
      if place > 0 and place == fronts.at(str(copy.level)) { pagebreak(weak: true) }
      block(spacing: 0pt, breakable: false, inset: (bottom: gap), it)
      v(1fr)
    }
    if data.copies.len() > 1 { pagebreak(to: "odd", weak: true) }
  }
}
