// The marking grid, then a worked key for each different sheet.
#import "paper.typ": *
#show: paper
#let pages-before = data.at("pages_before", default: 0)  // in a long pack's earlier pieces

#let brief(answers) = answers.map(((letter, answer)) => {
  if letter != "" { letter + "\u{a0}" }
  bold(answer)
}).join(h(0.7em, weak: true) + " ")

#let marking-grid(it) = {
  heading(level: 2, it.heading)
  if it.own == () {
    par(it.pupils.map(pupil => box[#pupil.number~#box(pupil.name)]).join(", "))
  } else if it.shared != () {
    block(sticky: true)[The same for everyone at this level:]
  }
  if it.shared != () {
    block(breakable: false, grid(
      columns: (auto, 1fr) * calc.min(3, it.shared.len()),
      stroke: thin,
      inset: 0.45em,
      align: horizon,
      ..it.shared.map(((number, answers)) => ("Q" + str(number), brief(answers))).join(),
    ))
  }
  if it.own != () {
    table(
      columns: (auto, 42mm) + (auto,) * it.own.len(),
      inset: 0.4em,
      table.header([No.], [Level #it.level pupil], ..it.own.map(number => "Q" + str(number))),
      ..it.pupils.map(pupil => (
        str(pupil.number), text(hyphenate: true, pupil.name), ..pupil.answers.map(brief),
      )).join(),
    )
  }
}

#let solution(it) = {
  for part in it.answers {
    par({
      if part.letter != "" { part.letter + ")" + h(0.4em) }
      prose(part.label) + " " + bold(prose(part.answer))
      if it.marks > 0 { h(0.6em) + box[(1 mark)] }
    })
  }
  for line in it.method { par([Method (1 mark): ] + prose(line)) }
  for guide in it.guides {
    par(bold("2 marks: ") + prose(guide.full))
    par(bold("1 mark: ") + prose(guide.partial))
    par(bold("0 marks: ") + "Neither of these.")
  }
  if it.working != () {
    let lines = it.working.map(line => par(prose(line))).join()
    block(stroke: (left: thick), inset: (left: 0.6em, y: 0.15em), above: 0.7em, lines)
  }
}

// A finished diagram stands beside its answers, or above them in a narrow column.
#let worked(it) = {
  set par(spacing: 0.6em)
  if it.marks > 0 { bold[Out of #it.marks. ] }
  (prose(it.text) + if it.objectives != "" { text(size: 0.8em)[ (#it.objectives)] })
  parbreak()
  if it.solved == none { solution(it) } else {
    let finished = if it.solved.kind != "picture" { shown(it.solved) } else {
      picture((..it.solved, width: calc.min(0.75 * it.solved.width, if data.narrow { 215 } else { 270 })))
    }
    grid(columns: if data.narrow or large { 1fr } else { (auto, 1fr) }, gutter: 3mm, align: horizon, finished, solution(it))
  }
}

#if data.grids != () {
  let wide = data.grids.any(it => it.own.len() > 3)
  set page(footer: footer(data.footer + " · marking grid"), flipped: wide)
  masthead(data.title, data.game, bookmark: "Marking grid", corner: bold("Marking grid"))
  set text(size: 9.5pt * grown)
  [Any equal value is right, unless the question asks for a form. Worked keys follow.]
  data.grids.map(marking-grid).join()
}

#let worked-key(key) = {
  for it in key.questions { numbered(it.number, worked(it)) }
  if key.left_out != () {
    block(sticky: true, above: 1.4em, bold("Left out under these rules"))
    list(..key.left_out)
  }
}

#if data.own {
  set page(footer: footer(data.footer + " · worked keys"))
  if pages-before > 0 { counter(page).update(pages-before + 1) }
  masthead(data.title, data.game, bookmark: "Worked keys", corner: bold("Worked keys"))
  set text(size: type-size(9.5pt))
  columns(if large { 1 } else { 2 }, gutter: 7mm, for key in data.keys {
    heading(level: 2, text(size: type-size(10pt), key.heading))
    if key.footer != "" { block(sticky: true, text(size: 8pt, key.footer)) }
    worked-key(key)
  })
} else {
  for key in data.keys {
    set page(footer: footer(key.footer))
    masthead(data.title, (key.heading, data.game).filter(it => it != "").join(linebreak()), bookmark: key.heading)
    set text(size: type-size(10pt))
    if key.at("in_brief", default: ()) != () {
      let cells = key.in_brief.enumerate(start: 1).map(((number, it)) => ([#number], brief(it)))
      block(below: 6mm, grid(columns: (auto, 1fr) * if large { 2 } else { 4 }, stroke: thin, inset: 0.45em, ..cells.join()))
    }
    columns(if data.narrow and not large { 2 } else { 1 }, gutter: 7mm, worked-key(key))
  }
}
