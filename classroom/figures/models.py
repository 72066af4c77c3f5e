"""Simple pictures that stand beside a support question: a bag, a bar and a number line."""

from collections.abc import Collection, Mapping, Sequence

from classroom.figures.figures import Picture, box, line, stacked, text, text_width
from classroom.rules.wording.words import listed

_COUNTER = 29


def bag(counts: Mapping[str, int], across: int = 6) -> Picture:
    """Counters in a bag, each marked with the first letter of its kind."""
    letters = [kind[0].upper() for kind, count in counts.items() for _ in range(count)]
    width, height = across * _COUNTER + 12, -(-len(letters) // across) * _COUNTER + 14
    strokes = [
        f'<path class="dc-stroke" d="M2 2v{height - 18}q0 14 14 14h{width - 32}q14 0 14-14V2" '
        'fill="none" stroke="currentColor" stroke-width="2.5"/>'
    ]
    for place, letter in enumerate(letters):
        x, y = 20.5 + place % across * _COUNTER, height - 21 - place // across * _COUNTER
        strokes.append(f'<circle cx="{x}" cy="{y}" r="13" fill="none" stroke="currentColor"/>')
        strokes.append(text(x, y, letter))
    alt = f"A bag of {listed(f'{count} {kind}' for kind, count in counts.items())}."
    return Picture("".join(strokes), width, height, alt)


def bar(parts: Sequence[object], whole: object = "", lit: Collection[int] = ()) -> Picture:
    """A bar model in equal parts, with what they make in all written above."""
    words = [*map(str, parts)]
    each = max(200 / len(words), *(text_width(it) + 10 for it in words))
    top, width = 24 if whole else 2, each * len(words) + 4
    strokes = []
    for place, part in enumerate(words):
        strokes.append(box(2 + place * each, top, each, 28, lit=place in lit))
        strokes.append(text(2 + (place + 0.5) * each, top + 14, part))
    if whole:
        gap = text_width(str(whole)) / 2 + 6
        strokes += [line(2, 11, width / 2 - gap, 11), line(width / 2 + gap, 11, width - 2, 11)]
        strokes += [line(x, 5, x, 18) for x in (2, width - 2)]
        strokes.append(text(width / 2, 11, whole, bold=True))
    alt = f"A bar in {len(words)} parts" + (
        f": {', '.join(it or 'empty' for it in words)}." if any(words) else "."
    )
    if lit:
        alt += f" Picked out: {len(lit)}."
    return Picture("".join(strokes), width, top + 30, f"{alt} In all: {whole}." if whole else alt)


def hops(stops: Sequence[object], sizes: Sequence[object]) -> Picture:
    """An empty number line, with a labelled hop from each stop to the next."""
    step = 190 / len(sizes)
    strokes = [line(2, 40, 228, 40)]
    for place, stop in enumerate(stops):
        strokes += [line(x := 20 + place * step, 35, x, 45), text(x, 56, stop)]
    for place, size in enumerate(sizes):
        x = 20 + place * step
        strokes.append(
            f'<path class="dc-stroke" d="M{x:g} 34q{step / 2:g} -26 {step:g} 0m-11 -1l11 1l-6 -9" '
            'fill="none" stroke="currentColor" stroke-width="2"/>'
        )
        strokes.append(text(x + step / 2, 9, size, bold=True))
    alt = f"A number line, with hops between {listed(stops)}."
    return Picture("".join(strokes), 230, 66, alt)


def options(answers: Mapping[str, str], across: int) -> Picture:
    """Lettered answers to choose from."""
    strokes = []
    for place, (letter, answer) in enumerate(answers.items()):
        x, y = 2 + place % across * 112, 2 + place // across * 58
        top, slash, bottom = answer.partition("/")
        strokes += [box(x, y, 102, 48, lit=True), text(x + 16, y + 24, letter, size=20, bold=True)]
        strokes.append(stacked(x + 64, y + 24, top, bottom) if slash else text(x + 64, y + 24, top))
    alt = " ".join(f"{letter}: {answer}." for letter, answer in answers.items())
    return Picture("".join(strokes), 112 * across - 6, 58 * -(-len(answers) // across) - 6, alt)
