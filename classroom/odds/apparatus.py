"""Bags to draw from, and dice that need not be fair. Rules files know neither."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from classroom.rules.seeded_random import SeededRandom


@dataclass(frozen=True)
class Bag:
    """Things that are all equally likely to be drawn."""

    things: tuple[str, ...]

    @classmethod
    def of(cls, **kinds: int) -> "Bag":
        return cls(tuple(Counter(kinds).elements()))

    def __len__(self) -> int:
        return len(self.things)

    @property
    def counts(self) -> Counter[str]:
        return Counter(self.things)

    def after(self, drawn: str, *, put_back: bool) -> "Bag":
        place = self.things.index(drawn)
        return self if put_back else Bag(self.things[:place] + self.things[place + 1 :])

    def chance(self, *drawn: str, put_back: bool = False) -> Fraction:
        """The chance of drawing exactly these things, in this order.

        >>> Bag.of(forward=3, back=2).chance("forward", "forward")
        Fraction(3, 10)
        """
        if not drawn or drawn[0] not in self.things:
            return Fraction(not drawn)
        rest = self.after(drawn[0], put_back=put_back).chance(*drawn[1:], put_back=put_back)
        return Fraction(self.counts[drawn[0]], len(self)) * rest


@dataclass(frozen=True)
class Die:
    weights: tuple[int, ...] = (1,) * 6  # how often each face comes, beside the others

    def chance(self, *faces: int) -> Fraction:
        return Fraction(sum(self.weights[face - 1] for face in faces), sum(self.weights))

    def roll(self, rng: SeededRandom, times: int) -> list[int]:
        sides = [face for face, weight in enumerate(self.weights, 1) for _ in range(weight)]
        return [rng.pick(sides) for _ in range(times)]


def exactly(hits: int, trials: int, chance: Fraction) -> Fraction:
    """The chance of so many hits in independent trials."""
    return comb(trials, hits) * chance**hits * (1 - chance) ** (trials - hits)


def at_most(hits: int, trials: int, chance: Fraction) -> Fraction:
    """
    >>> at_most(1, 2, Fraction(1, 2))
    Fraction(3, 4)
    """
    return sum((exactly(fewer, trials, chance) for fewer in range(hits + 1)), Fraction())
