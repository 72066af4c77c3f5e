// A lesson in two columns, in the largest type that fits on one leaf.
#import "paper.typ": *
#show: paper
#set page(footer: footer(data.footer))

// A stacked fraction would spread these close lines apart.
#let inline(runs) = runs.map(run => if type(run) == str { run } else { run.join("/") }).join()

#let small(it, heading) = if it.figure.kind != "picture" { shown(it.figure) } else {
  let drawn = picture((..it.figure, width: it.figure.in_column))
  if not it.wide { drawn } else {
    place(bottom + center, scope: "parent", float: true, block[#bold(heading) #drawn])
  }
}

#let markdown(node) = {
  if node.tag == "text" { return inline(node.words) }
  let inner = node.body.map(markdown)
  if node.tag in ("h1", "h2", "h3", "h4") { block(sticky: true, bold(inner.join())) }
  else if node.tag == "p" { inner.join() + parbreak() }
  else if node.tag == "answer" { bold[Answer. ] + inner.join() + parbreak() }
  else if node.tag == "strong" { strong(inner.join()) }
  else if node.tag == "em" { emph(inner.join()) }
  else if node.tag == "ul" { list(..inner) }
  else if node.tag == "ol" { enum(..inner) }
  else if node.tag == "table" {
    let (head, ..rows) = node.body.map(part => part.body.map(row => row.body.map(markdown))).join()
    table(columns: head.len(), table.header(..head.map(bold)), ..rows.join(default: ()))
  } else { inner.join() }
}

#let lesson(figure) = {
  set par(leading: 0.48em, spacing: 0.7em)
  show heading.where(level: 2): it => text(size: 1em / 1.2, it.body)
  if data.advice != "" { par(emph(data.advice)) }
  for section in data.sections {
    if section.heading != none {
      block(
        width: 100%, above: 1.3em, below: 0.6em, stroke: (bottom: thin), inset: (bottom: 0.35em), sticky: true,
        grid(
          columns: (1fr, auto), column-gutter: 0.6em, align: bottom,
          heading(level: 2, section.heading), context text(size: calc.max(9pt, 0.9 * text.size), section.about),
        ),
      )
    }
    for part in section.parts {
      let words = if part.body.tag == "figure" { figure(part.body, section.heading) } else { markdown(part.body) }
      if not part.notes { words } else {
        block(stroke: (left: thick), inset: (left: 0.6em, y: 0.1em), spacing: 0.8em, words)
      }
    }
  }
}

#let top = masthead(data.title, data.about)
#let gutter = 7mm

#if large { top + lesson((it, _) => shown(it.figure)) } else { context {
  let (wide, tall) = (page.width - 2 * margin.x, page.height - margin.top - margin.bottom)
  let first = tall - measure(top, width: wide).height - 6mm
  // A column ends short when a heading, a figure or a paragraph's last lines move to the next.
  let fits(size, sides) = {
    let height = measure(text(size: size, lesson(small)), width: (wide - gutter) / 2).height
    height + 14 * sides * size < 2 * (first + (sides - 1) * tall)
  }
  let size = (12pt, 11pt, 10.5pt, 10pt).find(size => fits(size, 1))
  if size == none { size = (11.5pt, 11pt, 10.5pt, 10pt, 9.5pt).find(size => fits(size, 2)) }
  top
  text(size: if size == none { 9pt } else { size }, columns(2, gutter: gutter, lesson(small)))
} }
