// A lesson on one leaf, in the largest type that fits.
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

#let body = {
  set par(leading: 0.48em, spacing: 0.7em)
  show heading.where(level: 2): it => block(
    width: 100%, above: 1.3em, below: 0.6em, stroke: (bottom: thin), inset: (bottom: 0.35em),
    text(size: 1em / 1.2, it.body),
  )
  show regex(" \\(\\d+ minutes?\\)$"): it => {
    h(0.5em) + h(1fr) + text(weight: "regular", it.text.find(regex("\\d+")) + "\u{a0}min")
  }
  if data.caution != "" { par(emph(data.caution)) }
  for cell in data.cells {
    let words = cell.body.map(markdown).join()
    if not cell.notes { words } else {
      block(stroke: (left: thick), inset: (left: 0.6em, y: 0.1em), spacing: 0.8em, words)
    }
  }
  heading(level: 2)[Answers]
  for (title, lines, drawn) in data.answers {
    block(sticky: true, below: 0.5em, bold(title))
    if drawn != none { small(drawn) }
    for line in lines { par(spacing: 0.55em, hanging-indent: 1em, inline(line)) }
  }
}

#let top = masthead(data.title, data.game, corner: [Lesson #bold(str(data.number))])
#let gutter = 7mm

#context {
  let (wide, tall) = (page.width - 2 * margin.x, page.height - margin.top - margin.bottom)
  let above = measure(top, width: wide).height + 6mm
  // A column ends short when a heading, a figure or a paragraph's last lines move to the next.
  let fits(sides, size) = {
    let height = measure(text(size: size, body), width: (wide - gutter) / 2).height
    height + sides * 14 * size < 2 * (sides * tall - above)
  }
  let tries = ((1, 11pt), (1, 10pt), (2, 12pt), (2, 11pt), (2, 10pt))
  let size = tries.filter(it => fits(..it)).at(0, default: (2, 9pt)).last()
  top
  set text(size: size)
  columns(2, gutter: gutter, body)
}
