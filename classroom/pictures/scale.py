"""The probability scale, from impossible to certain."""

from collections.abc import Mapping
from fractions import Fraction

from classroom.odds.distribution import decimal
from classroom.pictures.figures import Picture, blank, line, stacked, text

WORDS = ("Impossible", "Unlikely", "Even chance", "Likely", "Certain")
Arrows = Mapping[str, Fraction]
_LEFT, _LENGTH, _ROW = 48, 480, 19


def in_words(chance: Fraction) -> str:
    half = Fraction(1, 2)
    return WORDS[(chance > 0) + (chance >= half) + (chance > half) + (chance == 1)]


def scale(
    steps: int,
    arrows: Arrows | None = None,
    *,
    asked: bool = False,
    below: Arrows | None = None,
    words: bool = True,
    rows: int = 1,
) -> Picture:
    """Each arrow has its label, or with `asked` a blank. Arrows from `below` point up at it.

    Labels that would collide are stacked, and there is room for at least `rows` of them.
    """
    over, under = _stacks(arrows or {}), _stacks(below or {})
    deep = max([rows, *(row + 1 for row in (*over.values(), *under.values()))])
    y = 64 if asked else 26 + _ROW * deep if arrows is not None else 12
    strokes = [line(_x(0), y, _x(1), y, 2.5)]
    strokes += [
        line(x, y - 7, x, y + 7) for x in (_x(Fraction(n, steps)) for n in range(steps + 1))
    ]
    blanks = []
    for label, value in (arrows or {}).items():
        strokes.append(_arrow(_x(value), y - 3, -1))
        if asked:
            blanks.append((_x(value), 21.0))
            strokes.append(blank(*blanks[-1], label))
        elif "/" in label:
            strokes.append(stacked(_x(value), y - 42, *label.split("/")))
        else:
            strokes.append(text(_x(value), y - 32 - _ROW * over[label], label, bold=True))
    for label, value in (below or {}).items():
        strokes.append(_arrow(_x(value), y + 3, 1, "dc-aim"))
        strokes.append(text(_x(value), y + 33 + _ROW * under[label], label, bold=True))
    foot = y + 20 + (14 + _ROW * deep) * (below is not None)
    strokes += [text(_x(end), foot, end, bold=True) for end in (0, 1)]
    strokes += [text(_x(Fraction(1, 2)), foot, "½", bold=True)] * (steps % 2 == 0)
    strokes += [text(_x(Fraction(n, 4)), foot + 21, it) for n, it in enumerate(WORDS)] * words
    alt = f"A probability scale from 0 to 1, in {steps} equal steps."
    for kind, some in (("Box" if asked else "Arrow", arrows), ("Result", below)):
        alt += "".join(
            f" {kind} {label}: step {decimal(round(value * steps, 1))}."
            for label, value in (some or {}).items()
        )
    height = foot + 12 + 21 * words
    return Picture("".join(strokes), 2 * _LEFT + _LENGTH, height, alt, tuple(blanks))


def _x(value: Fraction | int) -> float:
    return round(_LEFT + _LENGTH * float(value), 1)


def _stacks(arrows: Arrows) -> dict[str, int]:
    """Each label's row, counted away from the line."""
    rows: dict[str, int] = {}
    for label, value in arrows.items():
        taken = {row for other, row in rows.items() if abs(_x(arrows[other]) - _x(value)) < 15}
        rows[label] = next(row for row in range(len(arrows)) if row not in taken)
    return rows


def _arrow(x: float, tip: float, away: int, look: str = "dc-stroke") -> str:
    return (
        f'<path class="{look}" d="M{x:g} {tip + 19 * away:g}V{tip:g}m-5 {8 * away}l5 {-8 * away}'
        f'l5 {8 * away}" fill="none" stroke="currentColor" stroke-width="2.5"/>'
    )
