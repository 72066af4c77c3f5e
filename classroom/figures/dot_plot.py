"""A dot plot: one dot for each value, stacked above a number line."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction

from classroom.figures.figures import Picture, line, text

_WIDTH, _HEIGHT, _MARGIN = 760, 190, 30
_MOST_COLUMNS, _LARGEST_DOT = 50, 24
_MOST_LABELS = 12


def dot_plot(
    values: Sequence[Fraction],
    low: int,
    high: int,
    write: Callable[[Fraction], str],
    *,
    whole: bool,
) -> Picture:
    """Unless they are a few `whole` numbers, each value goes in the nearest of 50 columns."""
    span = high - low
    columns = span if whole and span <= 2 * _MOST_COLUMNS else _MOST_COLUMNS

    def across(value: Fraction) -> float:
        return round(_MARGIN + float((value - low) / span) * (_WIDTH - 2 * _MARGIN), 1)

    stacks = Counter(int((it - low) * columns / span + Fraction(1, 2)) for it in values)
    gap = min(_LARGEST_DOT, (_WIDTH - 2 * _MARGIN) / columns)
    rise = min(gap, (_HEIGHT - 4) / max(stacks.values(), default=1))
    dots = (
        f'<circle class="dc-dot" cx="{across(low + Fraction(column * span, columns))}" '
        f'cy="{_HEIGHT - 2 - (n + 0.5) * rise:.1f}" r="{max(0.46 * rise, 2):.1f}"/>'
        for column, height in stacks.items()
        for n in range(height)
    )
    steps = (Fraction(first * 10**power, 10) for power in range(9) for first in (1, 2, 5))
    step = next(it for it in steps if span <= it * _MOST_LABELS and (it >= 1 or not whole))
    marks = (
        line(across(it), _HEIGHT, across(it), _HEIGHT + 6)
        + text(across(it), _HEIGHT + 20, write(it), size=17)
        for it in (low + n * step for n in range(span // step + 1))
    )
    axis = line(_MARGIN / 2, _HEIGHT, _WIDTH - _MARGIN / 2, _HEIGHT, 2)
    counts = "; ".join(f"{write(it)}: {n}" for it, n in sorted(Counter(values).items()))
    return Picture("".join((axis, *marks, *dots)), _WIDTH, _HEIGHT + 34, f"A dot plot. {counts}")
