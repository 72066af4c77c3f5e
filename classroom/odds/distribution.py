"""An exact distribution over whole numbers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate

from classroom.odds.polynomials import digits_of


class Distribution(Mapping[int, Fraction]):
    """Each value that can happen, in order, with its chance.

    >>> die = Distribution({face: 1 for face in range(1, 7)})
    >>> die[3], die.mean, die.between(5, 6)
    (Fraction(1, 6), Fraction(7, 2), Fraction(1, 3))
    """

    __slots__ = ("_total", "_weights")

    def __init__(self, weights: "Mapping[int, int] | Distribution") -> None:
        weights = weights._weights if isinstance(weights, Distribution) else weights
        # Whole weights over one total: a fraction is reduced only when it is asked for.
        self._weights: dict[int, int] = {
            value: weights[value] for value in sorted(weights) if weights[value]
        }
        self._total = sum(self._weights.values())

    def __getitem__(self, value: int) -> Fraction:
        return Fraction(self._weights[value], self._total)

    def __contains__(self, value: object) -> bool:
        return value in self._weights

    def __iter__(self) -> Iterator[int]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def chance(self, value: int) -> Fraction:
        """The chance of a value, which is 0 if it cannot happen."""
        return Fraction(self._weights.get(value, 0), self._total)

    def between(self, low: int, high: int) -> Fraction:
        """The chance of a value from low to high, both included."""
        ways = sum(weight for value, weight in self._weights.items() if low <= value <= high)
        return Fraction(ways, self._total)

    def at_least(self, low: int) -> Fraction:
        return self.between(low, max(self))

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(value * weight for value, weight in self._weights.items()), self._total)

    @property
    def level(self) -> Fraction:
        """The chance that two independent results are equal: a draw."""
        return Fraction(sum(weight**2 for weight in self._weights.values()), self._total**2)

    def against(self, other: "Distribution") -> tuple[Fraction, Fraction]:
        """The chances that this result beats an independent one, and that it equals it."""
        below = ahead = level = 0
        for value in sorted({*self, *other}):
            mine, theirs = (it._weights.get(value, 0) for it in (self, other))
            ahead, level, below = ahead + mine * below, level + mine * theirs, below + theirs
        total = self._total * other._total
        return Fraction(ahead, total), Fraction(level, total)

    def middle(self, share: Fraction = Fraction(8, 10)) -> tuple[int, int]:
        """The central range that holds at least this share: 10th to 90th percentile by default."""
        tail = (1 - share) / 2 * self._total
        running = list(zip(self, accumulate(self._weights.values()), strict=True))
        low = next(value for value, so_far in running if so_far > tail)
        return low, next(value for value, so_far in running if so_far >= self._total - tail)

    def __repr__(self) -> str:
        return f"<{len(self)} values from {min(self)} to {max(self)}>"


@dataclass(frozen=True)
class Quantity:
    """What one trial measures, and the exact chance of each value."""

    measure: str
    trial: str
    exact: Distribution
    names: Mapping[int, str] = field(default_factory=dict, kw_only=True)


def fraction_text(value: Fraction) -> str:
    """Like str(), which refuses numbers of over 4,300 digits."""
    top, bottom = map(digits_of, abs(value).as_integer_ratio())
    return ("-" if value < 0 else "") + (top if bottom == "1" else f"{top}/{bottom}")


def decimal_text(value: Fraction, places: int) -> str:
    """The value to this many decimal places, with halves rounded up as in school.

    >>> decimal_text(Fraction(1, 8), 2), decimal_text(Fraction(-5, 2), 0)
    ('0.13', '-3')
    """
    units = int(abs(value) * 10**places + Fraction(1, 2))
    return f"{Decimal(units if value >= 0 else -units).scaleb(-places):f}"


def decimal(value: Fraction | int) -> str:
    """The value as a decimal of at most four places, with no zeros at the end.

    >>> decimal(Fraction(7, 20)), decimal(Fraction(3, 10)), decimal(10)
    ('0.35', '0.3', '10')
    """
    return decimal_text(Fraction(value), 4).rstrip("0").rstrip(".")


def about(value: Fraction, places: int = 2) -> str:
    rounded = decimal_text(value, 0 if value.denominator == 1 else places)
    return rounded if Fraction(rounded) == value else f"about {rounded}"


def percent(chance: Fraction, places: int = 1) -> str:
    """A chance as a percentage that never calls the unlikely impossible, or the likely certain.

    >>> [percent(Fraction(top, 9000)) for top in (0, 1, 1000, 8999)]
    ['0%', 'under 0.1%', '11.1%', 'over 99.9%']
    """
    if chance in (0, 1):
        return f"{100 * chance}%"
    step = Fraction(1, 10**places)
    if 100 * chance < step / 2:
        return f"under {decimal_text(step, places)}%"
    if 100 * chance >= 100 - step / 2:
        return f"over {decimal_text(100 - step, places)}%"
    return f"{decimal_text(100 * chance, places)}%"
