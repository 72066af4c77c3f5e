"""The probability scale, from impossible to certain."""

from collections.abc import Mapping
from fractions import Fraction
from statistics import fmean

from classroom.figures.figures import Picture, blank, line, stacked, text
from classroom.odds.distribution import decimal

WORDS = ("Impossible", "Unlikely", "Even chance", "Likely", "Certain")
Arrows = Mapping[str, Fraction]
_LETTER = 14


def in_words(chance: Fraction) -> str:
    impossible, unlikely, even, likely, certain = WORDS
    exactly = {Fraction(0): impossible, Fraction(1, 2): even, Fraction(1): certain}
    return exactly.get(chance, unlikely if chance < Fraction(1, 2) else likely)


def scale(
    steps: int,
    arrows: Arrows | None = None,
    *,
    asked: bool = False,
    below: Arrows | None = None,
    words: bool = True,
    length: int = 480,
) -> Picture:
    """The scale, with labelled `arrows` above it (boxes if `asked`) and more arrows `below`.

    Labels that would collide stand side by side, so that its height never changes.
    """
    left = length // 10

    def across(value: Fraction | int) -> float:
        return round(left + length * float(value), 1)

    over, under = (_spread({k: across(v) for k, v in (it or {}).items()}) for it in (arrows, below))
    tall = asked or any("/" in label for label in over)
    y = 64 if tall else 45 if arrows is not None else 12
    strokes = [line(across(0), y, across(1), y, 2.5)]
    strokes += [
        line(x, y - 7, x, y + 7) for x in (across(Fraction(n, steps)) for n in range(steps + 1))
    ]
    blanks = []
    for label, value in (arrows or {}).items():
        strokes.append(_arrow(across(value), y - 3, -1))
        if asked:
            blanks.append((across(value), 21.0))
            strokes.append(blank(*blanks[-1], label))
        elif "/" in label:
            strokes.append(stacked(across(value), y - 42, *label.split("/")))
        else:
            strokes.append(text(over[label], y - 32, label, bold=True))
    for label, value in (below or {}).items():
        strokes.append(_arrow(across(value), y + 3, 1, "dc-aim"))
        strokes.append(text(under[label], y + 33, label, bold=True))
    foot = y + 20 + (0 if below is None else 33)
    strokes += [text(across(end), foot, end, bold=True) for end in (0, 1)]
    if steps % 2 == 0:
        strokes.append(text(across(Fraction(1, 2)), foot, "½", bold=True))
    if words:
        strokes += [text(across(Fraction(n, 4)), foot + 21, it) for n, it in enumerate(WORDS)]
    alt = f"A probability scale from 0 to 1, in {steps} equal steps."
    for kind, some in (("Box" if asked else "Arrow", arrows), ("Result", below)):
        alt += "".join(
            f" {kind} {label}: step {decimal(round(value * steps, 1))}."
            for label, value in (some or {}).items()
        )
    height = foot + (33 if words else 12)
    return Picture("".join(strokes), 2 * left + length, height, alt, tuple(blanks))


def _spread(arrows: Mapping[str, float]) -> dict[str, float]:
    """Where each label goes: at its arrow, or in a row that is centred on a crowd of arrows."""

    def start(crowd: list[str]) -> float:
        return fmean(arrows[label] for label in crowd) - _LETTER * (len(crowd) - 1) / 2

    crowds: list[list[str]] = []
    for label in sorted(arrows, key=lambda it: (arrows[it], it)):
        crowds.append([label])
        while crowds[1:] and start(crowds[-1]) < start(crowds[-2]) + _LETTER * len(crowds[-2]):
            crowds[-2:] = [crowds[-2] + crowds[-1]]
    return {
        it: round(start(crowd) + _LETTER * n, 1) for crowd in crowds for n, it in enumerate(crowd)
    }


def _arrow(x: float, tip: float, away: int, css: str = "dc-stroke") -> str:
    return (
        f'<path class="{css}" d="M{x:g} {tip + 19 * away:g}V{tip:g}m-5 {8 * away}l5 {-8 * away}'
        f'l5 {8 * away}" fill="none" stroke="currentColor" stroke-width="2.5"/>'
    )
