// What slides and starters share: a 16:9 page in the projector's colours.
#import "paper.typ": *
#let colour = data.colours.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let (wide, tall) = (880pt, 425pt)  // under the heading

#let screen(body) = {
  show: paper
  set page(
    width: 960pt, height: 540pt, margin: (x: 40pt, top: 24pt, bottom: 30pt), fill: colour.paper,
    footer: text(fill: colour.faint, footer(data.footer)), footer-descent: 8pt,
  )
  set text(fill: colour.ink)
  set line(stroke: colour.ink)
  body
}

// The largest type in which this fits.
#let largest(body, width, height, from: 32) = {
  let fits(size) = measure(text(size: size * 1pt, body), width: width).height <= height
  let size = range(from, 8, step: -2).find(fits)
  (if size == none { 8 } else { size }) * 1pt
}

#let height-of(body, size, width) = measure(text(size: size, body), width: width).height
