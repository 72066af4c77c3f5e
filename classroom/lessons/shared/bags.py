"""Bags of counters, and friendly probabilities, for any lesson's questions."""

from collections.abc import Mapping
from fractions import Fraction
from math import gcd

from classroom.exercises.questions.boxes import different
from classroom.exercises.questions.question import QuestionContext
from classroom.rules.wording.words import listed

COLOURS = ("red", "blue", "green", "yellow")
TENTHS = tuple(Fraction(n, 10) for n in range(1, 10) if n != 5)  # a half hides giving the opposite


def some_counts(s: QuestionContext, kinds: int, pool: range) -> dict[str, int]:
    """Return a different number of each of the first few colours."""
    return dict(zip(COLOURS, different(s.rng, pool, kinds), strict=False))


def in_a_bag(counts: Mapping[str, int]) -> str:
    contents = listed(f"{number} {kind}" for kind, number in counts.items())
    return f"A bag holds {contents} counters."


def proper_fractions(*bottoms: int) -> list[Fraction]:
    """Return those with these denominators in lowest terms, except a half."""
    return [Fraction(n, it) for it in bottoms for n in range(1, it) if gcd(n, it) == 1 != it - 1]


def hundredths(least: int, most: int, step: int = 5) -> list[Fraction]:
    return [Fraction(n, 100) for n in range(least, most + 1, step) if n != 50]
