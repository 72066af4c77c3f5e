// Where a slide's words, figures and answer go. Its Reveal has the same places, so nothing jumps.
#import "frames.typ": *
#let gap = 24pt

// A figure, as large as fits.
#let fitted(it, width, height) = if it.kind == "table" {
  // No cell is broken across lines, unless the type would be too small.
  let whole(size) = measure(text(size: size * 1pt, grid-of(it))).width <= width
  let from = range(34, 8, step: -2).find(size => whole(size) or (size <= 18 and it.header.len() < 5))
  let size = largest(grid-of(it), width, height, from: if from == none { 8 } else { from })
  (..it, size: size, ..measure(text(size: size, grid-of(it)), width: width))
} else {
  let own = measure(drawn(svg(it), it.width * 1pt))
  let scale = calc.min(3, width / own.width, height / own.height)
  (..svg(it), width: own.width * scale, height: own.height * scale)
}

#let side-by-side(figures, y, width, height) = {
  let shares = figures.map(it => if it.kind == "table" and it.header.len() > 6 { 2 } else { 1 })
  let (x, frames) = (0pt, ())
  for (figure, share) in figures.zip(shares) {
    let room = (width - gap * (figures.len() - 1)) * share / shares.sum()
    let it = fitted(figure, room, height)
    frames.push((..it, x: x + (room - it.width) / 2, y: y + (height - it.height) / 2))
    x += room + gap
  }
  frames
}

// The frames of the words and of the answer. Each is at the top, until it is moved.
#let texts(it, size, x, width) = {
  let frame(body, ..own) = (..own.named(), size: size, x: x, y: 0pt, width: width, height: height-of(body, size, width))
  (frame(words(it), kind: "words", words: it.words, bold: it.bold), frame(answer(it), kind: "answer", answer: it.answer))
}

#let answer-under-words(it, x, width, from: 32) = {
  let all = words(it) + answer(it)
  let size = largest(all, width, tall, from: from)
  let ((asked, told), height) = (texts(it, size, x, width), height-of(all, size, width))
  ((..asked, y: (tall - height) / 2), (..told, y: (tall + height) / 2 - told.height))
}

// The words take as little of the height as leaves them large.
#let figures-between(it) = {
  let flat = it.figures.all(one => fitted(one, wide, tall).height < 200pt)
  let sizes = (0.36, 0.48, 0.62).map(share => largest(words(it) + answer(it), wide, tall * share, from: 28))
  let (asked, told) = texts(it, (sizes.filter(size => size >= 24pt and not flat) + (sizes.last(),)).first(), 0pt, wide)
  let room = calc.max(gap, tall - asked.height - told.height - 20pt)  // a teacher's words may leave none
  (asked, (..told, y: tall - told.height), (asked.height + 10pt, wide, room))
}

// The figure takes as much of the width as leaves the words large.
#let figures-beside(it) = {
  let every = it.figures + it.solved
  let table = every.any(one => one.kind == "table")
  // A picture's labels must be large enough to read, as a table's must.
  let labelled = every.filter(one => one.kind == "picture" and "<text" in svg(one).svg)
  let least = if table { 0.5 } else { calc.min(0.5, calc.max(0, ..labelled.map(one => 1.5pt * one.width / wide))) }
  let widths = (0.7, 0.6, 0.5, 0.4, 0.3, 0.22).filter(share => {
    share >= least and (it.answer == () or share < 0.7)
  }).map(share => calc.max(..every.map(one => fitted(one, wide * share, tall).width)))
  let roomy(left) = largest(words(it) + answer(it), wide - left - 1.5 * gap, tall * 0.85) >= 28pt
  let left = (widths.filter(roomy) + (widths.last(),)).first()
  (..answer-under-words(it, left + 1.5 * gap, wide - left - 1.5 * gap), (0pt, left, tall))
}

// The slide, and then its Reveal.
#let arranged(it) = {
  let (asked, told, area) = if it.figures == () {
    (..answer-under-words(it, 0pt, wide, from: 36), none)
  } else if it.stacked or it.solved.len() > 1 or it.words + it.answer == () {
    figures-between(it)
  } else {
    figures-beside(it)
  }
  let slide(figures, revealed) = (heading: it.heading, notes: it.notes, frames: (
    ..if it.words != () { (asked,) },
    ..if area != none { side-by-side(figures, ..area) },
    ..if revealed and it.answer != () { (told,) },
  ))
  (slide(it.figures, false), slide(if it.solved == () { it.figures } else { it.solved }, true))
}
