// Rules, cards and blank forms.
#import "paper.typ": *
#show: paper
#show table.cell.where(y: 0): set text(hyphenate: true)
#set page(footer: footer(data.footer))

#let scoresheet(it) = {
  let across = if calc.rem(it.turns, 5) == 0 { 5 } else { 4 }
  let turn(number) = block(
    width: 100%, height: if it.running { 13.5mm } else { 12mm }, stroke: 0.8pt, radius: 1mm, inset: 0.8mm,
    align(top, text(size: 9pt, str(number))) + if it.running {
      place(top + left, dx: 4.5mm, dy: 1.2mm, "+")
      place(horizon, line(length: 100%, stroke: dotted))
    },
  )
  let turns = grid(columns: (1fr,) * across, gutter: 1.2mm, ..range(1, it.turns + 1).map(turn))
  let team(name) = pad(top: 3mm, stack(
    spacing: 4mm, blank(bold(name)), ..if it.kicker { (blank("Kicker"),) },
  ))
  table(
    columns: (32mm, 1fr, 1fr),
    inset: 1.8mm,
    table.header([], ..it.teams.map(team)),
    ..it.periods.map(period => (period, ..(table.cell(breakable: it.turns > 40, turns),) * 2)).join(),
    ..it.last.map(label => (bold(label), v(6mm), [])).join(default: ()),
  )
}

// As many as fit on a page, with a line to cut along.
#let cards(it) = layout(page => {
  let card = block(width: page.width, pad(y: 4mm, {
    heading(level: 1, outlined: false, text(size: 14pt, data.game))
    chart(it)
  }))
  let count = calc.max(1, calc.floor(page.height / measure(card).height))
  if count == 1 { return card }
  grid(
    rows: (page.height / count,) * count,
    align: horizon,
    stroke: (x, y) => if y > 0 { (top: (thickness: thin, dash: "dashed")) },
    ..(card,) * count,
  )
})

#if data.blocks.first().kind != "cards" { masthead(data.title, data.game) }
#set block(spacing: 5mm)
#for it in data.blocks {
  if it.kind == "scoresheet" { scoresheet(it) }
  else if it.kind == "cards" { cards(it) }
  else if it.kind == "new page" { pagebreak() }
  else { shown(it) }
}
