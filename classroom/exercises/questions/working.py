"""Arithmetic written out, for a key to show."""

from collections.abc import Iterable
from fractions import Fraction


def equals(working: str, value: Fraction | int) -> str:
    return working if working == str(value) else f"{working} = {value}"


def as_fraction(ways: int, total: int) -> str:
    """Return the fraction as it was counted, and then in lowest terms if that differs."""
    return equals(f"{ways}/{total}", Fraction(ways, total))


def times_out(factors: Iterable[object]) -> str:
    return " × ".join(map(str, factors))


def plus(numbers: Iterable[object]) -> str:
    return " + ".join(map(str, numbers)) or "0"
