// Practice and homework are many short questions. Two columns waste the least room round them.
#import "questions.typ": *

#let gutter = 7mm
#let gap = 3.5mm

#let fitted(it) = if it != none {
  block(spacing: 2mm, layout(room => align(center, if it.kind == "picture" {
    drawn(it, calc.min(it.width * 1pt, room.width))
  } else {
    data-table(it, tight: true)
  })))
}

#let small-box(part) = {
  let (width, height) = if part.space == "box" { (19mm, 8mm) } else if part.space == "wide" { (44mm, 8mm) } else { (19mm, 10.5mm) }
  box(width: width, height: height, stroke: 0.8pt, radius: 1.2mm, baseline: height - 0.85em)
}

// A box ends the last line of its question, or takes a line of its own.
#let inline-box(part) = [ ] + box() + h(1fr) + sym.wj + small-box(part)

#let ask(part, lead: none, started: ()) = if part.space not in boxes { answer(part, lead: lead) } else {
  let words = lead + asked(part)
  if started != () {
    par(words)
    begun(started, ending: inline-box(part))
  } else if part.room > 0 {
    par(words)
    block(above: part.room * 0.75mm, width: 100%, par(inline-box(part)))
  } else {
    par(words + inline-box(part))
  }
}

#let beside-badge(number, body) = grid(columns: (2em, 1fr), badge(number), pad(top: 0.33em, body))

#let example(it) = block(width: 100%, stroke: thin, radius: 2mm, inset: 2mm, {
  par(bold("Example. ") + prose(it.text))
  fitted(it.figure)
  it.working.map(line => par(spacing: 0.55em, step(line))).join()
})

// Questions with one story and picture print them once.
#let in-runs(sheet) = sheet.fold((), (runs, it) => {
  if it.same_story { runs.slice(0, -1) + (runs.last() + (it,),) } else { runs + ((it,),) }
})

#let row(it) = beside-badge(it.number, ask(it.parts.first(), started: it.started))

#let one-question(it, shared) = if shared {
  par(prose(it.text))
  fitted(it.figure)
  block(above: 2mm, row(it))
} else if it.figure == none and it.parts.len() == 1 {
  beside-badge(it.number, ask(it.parts.first(), lead: prose(it.text) + " ", started: it.started))
} else if it.box_beside {
  beside-badge(it.number, prose(it.text) + " " + asked(it.parts.first()))
  if it.started == () {
    block(above: 2mm, grid(columns: (1fr, auto), align: bottom, fitted(it.figure), small-box(it.parts.first())))
  } else {
    fitted(it.figure)
    pad(left: 2em, begun(it.started, ending: inline-box(it.parts.first())))
  }
} else {
  beside-badge(it.number, prose(it.text))
  fitted(it.figure)
  pad(left: 2em, if it.parts.len() == 1 { ask(it.parts.first(), started: it.started) } else {
    begun(it.started)
    stack(spacing: 2mm, ..it.parts.map(ask))
  })
}

// What must not be split between columns, each with the cost of turning the page after it.
#let pieces(sheet, first-example) = (
  ..if first-example != none { ((body: example(first-example), turn: 1e6),) },
  ..in-runs(sheet).map(((it, ..rest)) => {
    let title = if it.heading != "" { block(below: 2mm, heading(level: 2, text(size: 13pt, it.heading))) }
    let first = one-question(it, rest != ()) + if it.marks > 0 { block(above: 1.5mm, width: 100%, marks(it.marks)) }
    let asked = (if it.example == none { title } + first, ..rest.map(row))
    if it.example != none { ((body: title + example(it.example), turn: 1e6),) }
    asked.enumerate(start: 1).map(((n, body)) => (body: body, turn: if n < asked.len() { calc.inf } else { 0 }))
  }).join(),
)

// Returns where each column starts. It takes as few sides as it can, and fills their columns evenly.
#let column-starts(heights, turns, rooms, across) = {
  // For each number of pieces, the least waste with which they fill the columns so far.
  let best = ((waste: 0, starts: ()),) + (none,) * heights.len()
  for column in range(across * heights.len()) {
    let ends-side = calc.rem(column + 1, across) == 0
    let next = (none,) * best.len()
    for (from, way) in best.enumerate().filter(it => it.last() != none) {
      let spare = rooms(column) + gap
      // Only a side's first column must have something in it.
      for to in range(if calc.rem(column, across) == 0 { from + 1 } else { from }, best.len()) {
        if to > from { spare -= heights.at(to - 1) + gap }
        if spare < 0pt and to > from + 1 { break }
        let waste = way.waste + calc.pow(spare.pt(), 2) + if ends-side { turns.at(to - 1) } else { 0 }
        if waste < if next.at(to) == none { calc.inf } else { next.at(to).waste } {
          next.at(to) = (waste: waste, starts: way.starts + (from,))
        }
      }
    }
    best = next
    if best.last() != none and ends-side { return best.last().starts }
  }
}

#let in-columns(head, pieces, across: 2) = context {
  let parts = pieces.map(it => it.body)
  let (width, side) = (page.width - 2 * margin.x, page.height - margin.top - margin.bottom - 1mm)
  let front = side - measure(head, width: width).height - gap
  let rooms(column) = if column < across { front } else { side }
  let heights = parts.map(it => measure(block(width: 100%, it), width: (width + gutter) / across - gutter).height)
  let tops = column-starts(heights, pieces.map(it => it.turn), rooms, across)
  let filled = tops.zip(tops.slice(1) + (parts.len(),)).map(((from, to)) => parts.slice(from, to))
  block(below: gap, head)
  for (number, pair) in filled.chunks(across).enumerate() {
    if number > 0 { pagebreak() }
    grid(columns: (1fr,) * across, column-gutter: gutter, ..pair.map(some => block(height: rooms(across * number), {
      some.map(it => block(width: 100%, spacing: 0pt, it)).join(v(gap) + v(1fr))
      v(1fr)
    })))
  }
}
