// A lesson's screens.
#import "slide_body.typ": *
#show: screen
#show " = ": "\u{a0}=\u{a0}"

#page(align(horizon, grid(
  columns: (1fr, 340pt), gutter: 40pt,
  {
    show heading: it => text(size: 56pt, fill: colour.main, it.body)
    heading(data.title)
    block(above: 28pt, text(size: 28pt, data.cover.aim))
    block(above: 28pt, text(size: 20pt, fill: colour.faint, data.cover.about))
  },
  context side-by-side((data.cover.emblem,), 340pt, 340pt),
)))

#for it in data.slides {
  slide(it.heading, body(it, false))
  if it.answer != () or it.solved != () { slide(it.heading, body(it, true)) }
}
