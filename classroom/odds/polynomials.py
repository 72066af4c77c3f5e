"""Polynomials with very long whole coefficients. Each is a mapping from power to coefficient."""

from collections.abc import Mapping
from decimal import MAX_EMAX, MAX_PREC, Context, Decimal
from functools import lru_cache

Weights = Mapping[int, int]
_EXACT = Context(prec=MAX_PREC, Emax=MAX_EMAX)
_SHORT = 600  # digits


def power(weights: Weights, times: int) -> dict[int, int]:
    """A polynomial to a power, by J. C. P. Miller's recurrence: one pass, not one for each turn.

    With Q = P^n, comparing coefficients in P·Q′ = n·P′·Q gives each from the ones before it.

    >>> power({0: 1, 1: 1}, 3)
    {0: 1, 1: 3, 2: 3, 3: 1}
    """
    least = min(weights)
    first = weights[least]
    terms = sorted((points - least, weight) for points, weight in weights.items() if points > least)
    result = [first**times]
    for k in range(1, (max(weights) - least) * times + 1):
        total = 0
        for points, weight in terms:
            if points > k:
                break
            total += ((times + 1) * points - k) * weight * result[k - points]
        result.append(total // (k * first))
    return dict(enumerate(result, least * times))


def product(one: Weights, other: Weights) -> dict[int, int]:
    """The product of two polynomials with no negative coefficient, as one long multiplication.

    Decimal multiplies millions of digits far faster than int does.

    >>> product({0: 1, 1: 1}, {0: 9, 1: 5})
    {0: 9, 1: 14, 2: 5}
    """
    if not one or not other:
        return {}
    width = len(digits_of(sum(one.values()) * sum(other.values())))
    first, second = (
        Decimal("".join(digits_of(it.get(n, 0)).zfill(width) for n in range(max(it), -1, -1)))
        for it in (one, other)
    )
    digits = f"{_EXACT.multiply(first, second):f}"
    ends = range(len(digits), 0, -width)
    return {n: _number(digits[max(end - width, 0) : end]) for n, end in enumerate(ends)}


def digits_of(number: int) -> str:
    """Like str(), which is slow on thousands of digits and refuses over 4,300."""
    if number.bit_length() <= 3 * _SHORT:
        return str(number)
    places = number.bit_length() // 7
    high, low = divmod(number, _ten_to(places))
    return digits_of(high) + digits_of(low).zfill(places)


def _number(digits: str) -> int:
    if len(digits) <= _SHORT:
        return int(digits)
    places = len(digits) // 2
    return _number(digits[:-places]) * _ten_to(places) + _number(digits[-places:])


@lru_cache(maxsize=1024)
def _ten_to(places: int) -> int:
    return int(10**places)
