// One slide's words, figures and answer. It and its Reveal are laid out together, so nothing jumps.
#import "screen.typ": *
#let gap = 24pt

#let svg(it) = if "plot" in it { (..it, svg: data.plots.at(it.plot)) } else { it }

#let grid-of(it) = {
  set par(spacing: 0.5em)
  if it.caption != "" { par(bold(it.caption)) }
  table(
    columns: it.header.len(),
    inset: (x: 0.5em, y: 0.42em),
    align: (x, y) => horizon + if x > 0 and it.rows.all(row => repr(row.at(x)).len() < 16) { center } else { left },
    stroke: 1pt + colour.line,
    fill: (x, y) => if y == 0 { colour.soft } else { colour.card },
    table.header(..it.header.map(words => bold(prose(words)))),
    ..it.rows.join(default: ()).map(it => if type(it) != dictionary { cell(it) } else {
      drawn(it, it.width / 12 * 0.85em)
    }),
  )
}

#let fitted(it, width, height) = if it.kind == "table" {
  // No cell is broken across lines, unless the type would be too small.
  let whole(size) = measure(text(size: size * 1pt, grid-of(it))).width <= width
  let from = range(34, 8, step: -2).find(size => whole(size) or (size <= 18 and it.header.len() < 5))
  let size = largest((grid-of(it),), width, height, from: if from == none { 8 } else { from })
  let body = text(size: size, align(left, grid-of(it)))
  box(width: measure(body, width: width).width, body)
} else {
  let own = measure(drawn(svg(it), it.width * 1pt))
  drawn(svg(it), own.width * calc.min(3, width / own.width, height / own.height))
}

#let side-by-side(figures, width, height) = if figures != () {
  let shares = figures.map(it => if it.kind == "table" and it.header.len() > 6 { 2 } else { 1 })
  let widths = shares.map(it => (width - gap * (figures.len() - 1)) * it / shares.sum())
  grid(
    columns: widths, rows: height, column-gutter: gap, align: center + horizon,
    ..figures.zip(widths).map(((it, each)) => fitted(it, each, height)),
  )
}

#let words(it) = for (place, line) in it.words.enumerate() {
  if place == it.bold { par(bold(prose(line))) } else { par(text(size: 0.85em, prose(line))) }
}

#let answer(it, shown) = if it.answer != () {
  let lines = it.answer.map(line => par(spacing: 0.6em, step(line))).join()
  let card = block(width: 100%, fill: colour.good, radius: 8pt, inset: 0.5em, text(size: 0.85em, lines))
  if shown { card } else { hide(card) }
}

#let body(it, shown) = context {
  let figures = if shown and it.solved != () { it.solved } else { it.figures }
  let all = words(it) + answer(it, shown)
  if it.figures == () {
    align(horizon, text(size: largest((all,), wide, tall, from: 36), all))
  } else if it.stacked or it.solved.len() > 1 or all == none {
    // The words take as little of the height as leaves them large.
    let flat = it.figures.all(one => measure(fitted(one, wide, tall)).height < 200pt)
    let sizes = (0.36, 0.48, 0.62).map(share => largest((all,), wide, tall * share, from: 28))
    set text(size: (sizes.filter(size => size >= 24pt and not flat) + (sizes.last(),)).first())
    context {
      let heights = (words(it), answer(it, shown)).map(one => measure(one, width: wide).height)
      let room = tall - heights.sum() - 20pt
      stack(spacing: 10pt, block(words(it)), side-by-side(figures, wide, room), block(answer(it, shown)))
    }
  } else {
    // The figure takes as much of the width as leaves the words large.
    let every = it.figures + it.solved
    let table = every.any(one => one.kind == "table")
    // A picture's labels must be large enough to read, as a table's must.
    let labelled = every.filter(one => one.kind == "picture" and "<text" in svg(one).svg)
    let least = if table { 0.5 } else { calc.min(0.5, calc.max(0, ..labelled.map(one => 1.5pt * one.width / wide))) }
    let widths = (0.7, 0.6, 0.5, 0.4, 0.3, 0.22).filter(share => {
      share >= least and (it.answer == () or share < 0.7)
    }).map(share => {
      calc.max(..every.map(one => measure(fitted(one, wide * share, tall)).width))
    })
    let roomy(left) = largest((all,), wide - left - 1.5 * gap, tall * 0.85) >= 28pt
    let left = (widths.filter(roomy) + (widths.last(),)).first()
    let right = wide - left - 1.5 * gap
    grid(
      columns: (left, right), column-gutter: 1.5 * gap, align: horizon,
      side-by-side(figures, left, tall), text(size: largest((all,), right, tall), all),
    )
  }
}
