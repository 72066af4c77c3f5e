"""Arithmetic written out, for a key to show."""

from collections.abc import Iterable
from fractions import Fraction


def equals(working: str, value: Fraction | int) -> str:
    return working if working == str(value) else f"{working} = {value}"


def plus(numbers: Iterable[object]) -> str:
    return " + ".join(map(str, numbers)) or "0"
