"""Coloured pictures for the projector and the home page. They are not used on paper."""

from collections.abc import Collection, Sequence
from itertools import accumulate

from classroom.figures.figures import Picture, box, line, text
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import listed

_STEP = 46  # from one counter or square to the next


def counters(values: Sequence[object], marks: Sequence[str] = ()) -> Picture:
    """A row of numbered counters. `marks` are drawn between them, such as plus signs."""
    strokes, step = [], _STEP + (8 + 10 * max(map(len, marks)) if marks else 0)
    for place, value in enumerate(values):
        x, size = 22 + place * step, 24 if len(str(value)) < 3 else 16
        strokes.append(
            f'<g class="dc-counter"><circle cx="{x}" cy="22" r="21"/>'
            f"{text(x, 22, value, size=size, bold=True)}</g>"
        )
    strokes += [text(22 + (n + 0.5) * step, 22, mark, size=20) for n, mark in enumerate(marks)]
    return Picture("".join(strokes), 44 + (len(values) - 1) * step, 44, listed(values))


def squares(values: Sequence[object], lit: Collection[object] = (), across: int = 12) -> Picture:
    """Numbers in rows, as on a hundred square."""
    strokes = []
    for place, value in enumerate(values):
        x, y = 2 + place % across * _STEP, 2 + place // across * _STEP
        size = 20 if len(str(value)) < 4 else 16
        strokes += [
            box(x, y, _STEP - 5, _STEP - 5, lit=value in lit),
            text(x + 20.5, y + 20.5, value, size=size, bold=value in lit),
        ]
    rows, alt = -(-len(values) // across), f"Squares: {listed(values)}"
    return Picture("".join(strokes), min(across, len(values)) * _STEP, rows * _STEP, alt)


def fork(start: str, ends: Sequence[str], lit: Collection[str] = ()) -> Picture:
    """One step of a tree."""
    left, right = (10 * max(map(len, names)) + 24 for names in ([start], ends))
    middle, x = 26 * len(ends), left + 50
    strokes = [box(2, middle - 19, left, 38), text(2 + left / 2, middle, start, bold=True)]
    for place, end in enumerate(ends):
        y = 26 + 52 * place
        strokes += [
            line(left + 2, middle, x, y, 2),
            box(x, y - 19, right, 38, lit=end in lit),
            text(x + right / 2, y, end),
        ]
    alt = f"{start} leads to {listed(ends, 'or')}."
    return Picture("".join(strokes), x + right + 2, 2 * middle, alt)


def wandering() -> Picture:
    """How often a die comes up even, as the rolls mount up."""
    rng = SeededRandom("settling")
    evens = list(accumulate(0 if face % 2 else 1 for face in rng.dice(1500)))
    marks = [round(1.4**power) for power in range(2, 22)]
    points = (f"{8 + 11 * n},{145 - 180 * evens[it - 1] / it:.0f}" for n, it in enumerate(marks))
    strokes = (
        '<path class="dc-aim" d="M4 55h220" stroke-width="3" stroke-dasharray="8 6"/>'
        f'<polyline class="dc-stroke" points="{" ".join(points)}" fill="none" stroke-width="4" '
        'stroke-linejoin="round"/>'
    )
    return Picture(strokes, 228, 110, "A line that jumps about, and then settles")


def branching() -> Picture:
    ends = "".join(f'<circle cx="{x}" cy="{y}" r="13"/>' for x, y in ((95, 18), (185, 50)))
    strokes = (
        '<path d="M8 52L95 18M8 52L95 80L185 50M95 80L185 102" fill="none" stroke="currentColor" '
        f'stroke-width="4" stroke-linecap="round"/><g class="dc-gold" stroke-width="4">{ends}</g>'
    )
    return Picture(strokes, 204, 110, "A tree with two routes that score")


def posts() -> Picture:
    strokes = (
        '<path d="M70 108V68M36 6V68h68V6" fill="none" stroke="currentColor" stroke-width="6"/>'
        '<g class="dc-counter" transform="rotate(-35 70 32)"><ellipse cx="70" cy="32" rx="23" '
        'ry="14"/><path d="M58 32h24M63 27v10M70 27v10M77 27v10" stroke="#fff" stroke-width="2"/>'
        "</g>"
    )
    return Picture(strokes, 140, 110, "A ball between the posts")


def trophy() -> Picture:
    strokes = (
        '<g class="dc-gold" stroke-width="4" stroke-linejoin="round">'
        '<path d="M30 16H10c0 24 8 34 26 36M80 16h20c0 24-8 34-26 36" fill="none"/>'
        '<path d="M28 6h54c0 38-6 56-21 62v18h14v16H35V86h14V68C34 62 28 44 28 6z"/></g>'
    )
    return Picture(strokes, 110, 108, "A cup")


def pencil() -> Picture:
    strokes = (
        '<rect x="8" y="4" width="76" height="100" rx="8" fill="none" stroke="currentColor" '
        'stroke-width="4"/><path class="dc-stroke" d="M22 28h48M22 48h36M22 68h22" '
        'stroke-width="4"/><path class="dc-gold" d="M98 20l14 12l-42 52l-20 8l5-21z" '
        'stroke-width="4" stroke-linejoin="round"/>'
    )
    return Picture(strokes, 118, 108, "A pencil and paper")
