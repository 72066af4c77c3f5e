// Five questions on one slide, and then their answers. A question with a picture has its own slide.
#import "arranging.typ": *
#show: screen

#let listed(heading, revealed) = {
  let it = (kind: "cards", cards: data.cards, revealed: revealed)
  let size = largest(cards(it), wide, tall, from: 30)
  let height = height-of(cards(it), size, wide)
  (heading: heading, notes: (), frames: ((..it, size: size, x: 0pt, y: (tall - height) / 2, width: wide, height: height),))
}

#context deck(for (side, title) in (data.title, data.title + " answers").enumerate() {
  if data.cards != () { (listed(title, side == 1),) }
  data.pictured.map(it => arranged((..it, heading: title + ": " + it.heading)).at(side))
})
