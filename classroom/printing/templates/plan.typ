// A lesson on one page, in the largest type that fits.
#import "paper.typ": *
#show: paper
#set page(footer: footer(data.footer))

// A stacked fraction would spread these close lines apart.
#let inline(runs) = runs.map(run => if type(run) == str { run } else { run.join("/") }).join()

#let markdown(node) = {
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
    if drawn != none { picture((..drawn, width: calc.min(0.72 * drawn.width, 235))) }
    for line in lines { par(spacing: 0.55em, hanging-indent: 1em, inline(line)) }
  }
}

#let top = masthead(data.title, data.game, corner: [Lesson #bold(str(data.number))])
#let gutter = 7mm

#top
#block(height: 1fr, layout(room => {
  let height(size) = measure(text(size: size, body), width: (room.width - gutter) / 2).height
  // A column ends short when a heading or a paragraph's last lines move to the next.
  let fits(size) = height(size) + 5 * size < 2 * room.height
  let size = (12pt, 11pt, 10.5pt, 10pt, 9.5pt, 9pt, 8.5pt, 8pt).find(fits)
  set text(size: if size == none { 7pt } else { size })
  columns(2, gutter: gutter, body)
}))
