// One question, with somewhere to write each answer. Large type puts nothing side by side.
#import "paper.typ": *

#let answer-box(width, height, body: none) = box(
  width: width * grown, height: height * grown, stroke: 0.8pt, radius: 1.2mm, body,
)
#let boxes = (
  box: answer-box(24mm, 10mm),
  tall: answer-box(24mm, 14mm),
  wide: answer-box(62mm, 10mm),
  fraction: answer-box(24mm, 14mm, body: align(center + horizon, line(length: 12mm, stroke: thin))),
)
#let leader = box(width: 1fr, inset: (left: 2mm), line(length: 100%, stroke: dotted))
#let tick = box(width: 4.6mm * grown, height: 4.6mm * grown, stroke: 0.8pt, baseline: 0.8mm)

#let asked(part) = {
  if part.letter != "" { bold(part.letter) + h(0.6em) }
  prose(part.label)
  if part.form != "" [ (#part.form)]
}

// `lead` shares the row of a lone answer box, which would otherwise leave a hole above it.
#let answer(part, lead: none, below: none, beside: false) = {
  let boxes = if beside { (..boxes, wide: answer-box(38mm, 10mm)) } else { boxes }
  let words = lead + asked(part)
  if part.room > 0 and part.space in boxes {
    grid(
      columns: (1fr, auto), gutter: 2mm, align: (top, bottom),
      block(inset: (bottom: part.room * 1mm), words), boxes.at(part.space),
    )
  } else if part.space in boxes {
    let plain = lead == none and below == none
    let (heights, tail) = if plain { (horizon, if part.leader { leader }) } else { ((top, if below == none { top } else { bottom }), below) }
    grid(columns: (1fr, auto), gutter: 2mm, align: heights, words + tail, boxes.at(part.space))
  } else if part.space == "options" {
    let options = part.options.map(option => box(tick + h(0.4em) + prose(option)))
    par(leading: 0.65em, words + h(1em, weak: true) + " " + options.join(h(1em, weak: true) + " "))
    below
  } else {
    par(words)
    below
    block(above: 1mm, grid(columns: 1fr, rows: (8.5mm * grown,) * part.lines, stroke: (bottom: dotted)))
  }
}

#let running-total(question) = grid(
  columns: (1fr,) * if large { calc.quo(question.across, 2) } else { question.across },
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

// The first step of a half-worked question, and the reasons for the rest.
#let begun(lines, ending: none) = if lines != () {
  block(width: 100%, stroke: (left: thick), inset: (left: 0.6em, y: 0.2em), spacing: 0.6em, {
    lines.enumerate(start: 1).map(((n, line)) => par(spacing: 0.6em, step(line) + if n == lines.len() { ending })).join()
  })
}

#let marks(count) = align(right, bold("(" + str(count) + if count == 1 { " mark)" } else { " marks)" }))

#let word-bank(words) = block(width: 100%, stroke: thick, radius: 2mm, inset: 2.5mm, {
  bold("Word bank") + h(1em) + words.map(((word, meaning)) => box[#bold(word): #meaning]).join(h(1.2em, weak: true) + " ")
})

#let question(it) = {
  let text = if it.exit { bold("Exit question. ") } + prose(it.text)
  if it.parts.len() == 1 and it.figure == none and it.totals == () {
    let lead = text + if it.parts.first().own_line { linebreak() } else { " " }
    return answer(it.parts.first(), lead: lead, below: begun(it.started))
  }
  let answers = begun(it.started) + grid(
    columns: (1fr,) * if it.beside or large { 1 } else { it.columns },
    column-gutter: 7mm,
    row-gutter: 2.5mm,
    ..it.parts.map(answer.with(beside: it.beside and not large)),
  )
  par(text)
  if it.in_margin and not large {
    let boxed = it.parts.map(part => stack(spacing: 2.5mm, asked(part), boxes.at(part.space)))
    let margin = align(right, stack(spacing: 4mm, ..boxed))
    grid(columns: (auto, 1fr), gutter: 3mm, align: bottom, shown(it.figure), margin)
  } else if it.beside and not large {
    grid(columns: (auto, 1fr), gutter: 6mm, align: horizon, shown(it.figure), answers)
  } else {
    if it.figure != none { shown(it.figure) }
    if it.totals != () { running-total(it) }
    if it.parts != () { answers } else { begun(it.started) }
  }
}

#let worked-example(it) = block(width: 100%, stroke: thin, radius: 2mm, inset: 2.5mm, breakable: large, {
  par(bold("Worked example. ") + prose(it.text))
  let steps = it.working.map(line => par(spacing: 0.6em, prose(line))).join()
  if it.figure == none { steps } else if large or not it.beside { shown(it.figure) + steps } else {
    grid(columns: (auto, 1fr), gutter: 4mm, align: horizon, shown(it.figure), steps)
  }
})
