// A lesson's screens.
#import "arranging.typ": *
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
  context align(center, drawn(data.cover.emblem, fitted(data.cover.emblem, 340pt, 340pt).width)),
)))

#context deck(data.slides.map(it => {
  arranged(it).slice(0, if it.answer != () or it.solved != () { 2 } else { 1 })
}).join(default: ()))
