// Five questions on one slide, and then their answers. A question with a picture has its own slide.
#import "slide_body.typ": *
#show: screen

#let questions(shown) = grid(
  columns: (auto, 1fr),
  inset: (x: 0.25em, y: 0.5em),
  align: horizon,
  stroke: (x, y) => if y > 0 { (top: 1pt + colour.rule) },
  ..data.cards.enumerate(start: 1).map(((number, it)) => (
    text(size: 1.3em, fill: colour.main, bold(str(number))),
    prose(it.text) + for (ask, answer) in it.parts {
      let lit = box(fill: colour.lit, radius: 4pt, inset: (x: 0.3em), outset: (y: 0.25em), bold(prose(answer)))
      " " + box(bold(prose(ask)) + " " + if shown { lit } else { hide(lit) })
    },
  )).join(),
)

#for (shown, title) in ((false, data.title), (true, data.title + " answers")) {
  if data.cards != () {
    slide(title, context align(horizon, text(size: largest((questions(true),), wide, tall, from: 30), questions(shown))))
  }
  for it in data.pictured { slide(title + ": " + it.heading, body(it, shown)) }
}
