"""How far a class's own results may stray from the exact chance."""

from fractions import Fraction
from math import ceil, floor, sqrt
from typing import NamedTuple


class Tally(NamedTuple):
    """What one pair counted with real dice."""

    name: str
    hits: int
    trials: int


def ordinary(chance: Fraction, trials: int) -> tuple[int, int]:
    """The counts that are no surprise: two standard deviations either side, rounded outwards.

    About 19 classes in 20, or more, land in this range.

    >>> ordinary(Fraction(1, 9), 540)
    (45, 75)
    """
    expected = trials * chance
    spread = Fraction(2 * sqrt(expected * (1 - chance)))
    return max(0, floor(expected - spread)), min(trials, ceil(expected + spread))
