// A unit on one side, in the largest type that fits.
#import "paper.typ": *
#show: paper
#set page(footer: footer(data.footer))
#show heading.where(level: 2): set text(size: 1em / 1.1)

#let body = {
  table(
    columns: (auto, 1.7fr, 1fr, 1.3fr, 1fr),
    align: top,
    inset: 0.45em / grown,
    table.header(..("Order", "Lesson", "Objectives", "New words", "Print for each pair").map(bold)),
    ..data.lessons.enumerate(start: 1).map(((place, it)) => (
      str(place), bold(it.title) + linebreak() + it.aim, it.objectives, it.words, it.forms,
    ).map(table.cell.with(breakable: false))).join(),
  )
  heading(level: 2)[Also print]
  list(..data.to_print.map(((who, what)) => bold(who + ": ") + what))
  heading(level: 2)[Objectives: pupils can…]
  grid(columns: (auto, 1fr), gutter: 0.55em, ..data.objectives.map(((code, words)) => (bold(code), words)).join())
}

#masthead(data.title, data.about)
#if large { text(hyphenate: true, body) } else { context {
  let (wide, room) = (page.width - 2 * margin.x, page.height - margin.bottom - here().position().y)
  let fits(size) = measure(text(size: size, body), width: wide).height < room - 6mm
  let size = (12pt, 11pt, 10pt, 9.5pt, 9pt).find(fits)
  text(size: if size == none { 8.5pt } else { size }, body)
} }
