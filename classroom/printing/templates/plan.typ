// A lesson on one leaf, in the largest type that fits. Answers that do not fit go on the back.
#import "paper.typ": *
#show: paper
#set page(footer: footer(data.footer))

// A stacked fraction would spread these close lines apart.
#let inline(runs) = runs.map(run => if type(run) == str { run } else { run.join("/") }).join()

#let small(it) = if it.kind != "picture" { shown(it) } else {
  picture((..it, width: calc.min(0.9 * it.width, 240)))
}

#let markdown(node) = {
  if node.tag == "figure" { return small(node.figure) }
  if node.tag == "text" { return inline(node.words) }
  let inner = node.body.map(markdown)
  if node.tag == "h2" { heading(level: 2, inner.join()) }
  else if node.tag in ("h3", "h4") { block(sticky: true, bold(inner.join())) }
  else if node.tag == "p" { inner.join() + parbreak() }
  else if node.tag == "strong" { strong(inner.join()) }
  else if node.tag == "em" { emph(inner.join()) }
  else if node.tag == "ul" { list(..inner) }
  else if node.tag == "ol" { enum(..inner) }
  else if node.tag == "table" {
    let (head, ..rows) = node.body.map(part => part.body.map(row => row.body.map(markdown))).join()
    table(columns: head.len(), table.header(..head.map(bold)), ..rows.join(default: ()))
  } else { inner.join() }
}

#let styled(body) = {
  set par(leading: 0.48em, spacing: 0.7em)
  show heading.where(level: 2): it => block(
    width: 100%, above: 1.3em, below: 0.6em, stroke: (bottom: thin), inset: (bottom: 0.35em),
    text(size: 1em / 1.2, it.body),
  )
  show regex(" \\(\\d+ minutes?\\)$"): it => {
    h(0.5em) + h(1fr) + text(weight: "regular", it.text.find(regex("\\d+")) + "\u{a0}min")
  }
  body
}

#let lesson = styled({
  if data.caution != "" { par(emph(data.caution)) }
  for cell in data.cells {
    let words = cell.body.map(markdown).join()
    if not cell.notes { words } else {
      block(stroke: (left: thick), inset: (left: 0.6em, y: 0.1em), spacing: 0.8em, words)
    }
  }
})

#let answers(figure) = styled({
  heading(level: 2)[Answers]
  for (title, lines, drawn) in data.answers {
    block(sticky: true, above: 1.1em, below: 0.6em, bold(title))
    if drawn != none { figure(drawn) }
    for line in lines { par(spacing: 0.55em, hanging-indent: 1em, inline(line)) }
  }
})

#let top = masthead(data.title, data.game, corner: [Lesson #bold(str(data.number))])
#let gutter = 7mm

#if large { top + lesson + answers(shown) } else { context {
  let (wide, tall) = (page.width - 2 * margin.x, page.height - margin.top - margin.bottom)
  let room = tall - measure(top, width: wide).height - 6mm
  // A column ends short when a heading, a figure or a paragraph's last lines move to the next.
  let fits(body, size) = {
    measure(text(size: size, body), width: (wide - gutter) / 2).height + 12 * size < 2 * room
  }
  let largest(body, sizes) = sizes.find(size => fits(body, size))
  let whole = largest(lesson + answers(small), (12pt, 11pt, 10.5pt, 10pt))
  top
  if whole != none {
    text(size: whole, columns(2, gutter: gutter, lesson + answers(small)))
  } else {
    let size = largest(lesson, (12pt, 11pt, 10.5pt, 10pt, 9.5pt))
    text(size: if size == none { 9pt } else { size }, columns(2, gutter: gutter, lesson))
    pagebreak(weak: true)
    answers(shown)
  }
} }
