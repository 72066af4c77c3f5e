"""Number lines and tally bars."""

from collections.abc import Mapping
from fractions import Fraction

from classroom.figures.figures import Picture, blank, box, line, stacked, text

LONGEST_LINE = 30


def number_line(start: int, end: int, jump: tuple[int, int] | None = None) -> Picture:
    """Every whole number from start to end. A jump is drawn as hops of one, to count along."""
    step = min(44, 620 / (end - start))
    every = 1 if step >= 12 * len(str(end)) else 5

    def x(number: int) -> float:
        return 18 + (number - start) * step

    strokes = [line(x(start) - 10, 26, x(end) + 10, 26)]
    for number in range(start, end + 1):
        tall = 8 if number % 5 == 0 else 5
        strokes.append(line(x(number), 26 - tall, x(number), 26 + tall))
        if number % every == 0:
            strokes.append(text(x(number), 46, number, bold=bool(jump) and number == start))
    for number in range(*jump) if jump else ():
        strokes.append(
            f'<path d="M{x(number):g} 20q{step / 2:g} -26 {step:g} 0" fill="none" '
            'stroke="currentColor" stroke-width="2" class="dc-stroke"/>'
        )
    return Picture("".join(strokes), x(end) + 18, 58, f"A number line from {start} to {end}")


def bridge(start: int, points: int, *, solved: bool = False) -> Picture:
    """A number line that hops to the next ten and on. Its three numbers are boxes to fill in."""
    ten, size = start // 10 * 10 + 10, (44, 30)
    found = {(95, 17): ten - start, (225, 17): start + points - ten, (290, 93): start + points}
    strokes = [line(4, 68, 316, 68), text(30, 93, start), text(160, 93, ten)]
    strokes += [line(x, 61, x, 75) for x in (30, 160, 290)]
    strokes += [
        f'<path d="M{x} 60q65 -46 130 0m-13 -2l13 2l-6 -11" fill="none" stroke="currentColor" '
        'stroke-width="2" class="dc-stroke"/>'
        for x in (30, 160)
    ]
    for letter, sign, (at, value) in zip("abc", ("+", "+", ""), found.items(), strict=True):
        strokes.append(
            text(*at, f"{sign}{value}", bold=True) if solved else blank(*at, letter, size)
        )
    first, second, end = found.values() if solved else ("box a", "box b", "box c")
    alt = f"A number line. From {start}, hop {first} to {ten}, then hop {second} to {end}."
    return Picture("".join(strokes), 320, 110, alt, () if solved else tuple(found), size)


def bars(
    counts: Mapping[str, int], exact: Mapping[str, Fraction] | None = None, room: int = 620
) -> Picture:
    """A bar for each result with its count. A mark shows where its exact chance would put it."""
    trials = sum(counts.values())
    shares = {label: Fraction(count, trials or 1) for label, count in counts.items()}
    tallest = max([*shares.values(), *(exact or {}).values()]) or 1
    width, floor = min(110, room / len(counts)), 190
    strokes = [line(0, floor, width * len(counts), floor)]
    for place, (label, count) in enumerate(counts.items()):
        left, middle = place * width, (place + 0.5) * width
        height = float(shares[label] / tallest) * 160
        mark = float(exact[label] / tallest) * 160 if exact else 0
        if count:
            strokes.append(box(left + 7, floor - height, width - 14, height, lit=True))
        if exact:
            strokes.append(line(left + 2, floor - mark, left + width - 2, floor - mark, 3.5))
            strokes.append(stacked(middle, floor + 50, *exact[label].as_integer_ratio()))
        strokes.append(text(middle, floor - max(height, mark) - 13, f"{count:,}"))
        strokes.append(text(middle, floor + 15, label, bold=True))
    alt = "Bar chart. " + "; ".join(f"{label}: {count}" for label, count in counts.items())
    return Picture("".join(strokes), width * len(counts), floor + (72 if exact else 30), alt)
