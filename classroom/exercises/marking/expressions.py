"""Finding the value of algebra as a pupil types it. The text is parsed, and never run as code."""

import re
from fractions import Fraction

from classroom.exercises.marking.reading import tidy

_LONGEST = 120
_MOST_BITS = 200  # in a number that is raised to a power
_PLAIN = str.maketrans({"×": "*", "÷": "/", "²": "^2", "³": "^3", "[": "(", "]": ")"})
_NUMBER = r"\d+(?:\.\d+)?|\.\d+"


def value_at(typed: str, letter: str, value: Fraction) -> Fraction | None:
    """Return what the text comes to when `letter` has this value, or None if it cannot be read.

    A product with no sign binds tightly, as in a textbook.

    >>> print(value_at("P = 12/n(n − 1)", "n", Fraction(4)), value_at("n + y", "n", Fraction(4)))
    1 None
    """
    text = tidy(typed).rpartition("=")[2].translate(_PLAIN).replace("**", "^").rstrip(".")
    if len(text) > _LONGEST:
        return None
    tokens = re.findall(rf"{_NUMBER}|\S", text if letter == "x" else text.replace("x", "*"))
    parser = _Parser(tokens, letter, value)
    try:
        result = parser.sum()
    except (ValueError, ZeroDivisionError):
        return None
    return None if parser.next else result


class _Parser:
    """Each method reads one piece of the grammar, and returns its value."""

    def __init__(self, tokens: list[str], letter: str, value: Fraction) -> None:
        self._tokens, self._letter, self._value = tokens, letter, value

    @property
    def next(self) -> str:
        return self._tokens[0] if self._tokens else ""

    def _take(self) -> str:
        return self._tokens.pop(0) if self._tokens else ""

    def sum(self) -> Fraction:
        total = self._product()
        while self.next in ("+", "-"):
            total += self._product()
        return total

    def _product(self) -> Fraction:
        total = self._term()
        while self.next in ("*", "/"):
            total = total * self._term() if self._take() == "*" else total / self._term()
        return total

    def _term(self) -> Fraction:
        if self.next in ("+", "-"):
            return self._term() if self._take() == "+" else -self._term()
        total = self._power()
        while self.next in ("(", self._letter):
            total *= self._power()
        return total

    def _power(self) -> Fraction:
        base = self._atom()
        if self.next != "^":
            return base
        _, power = self._take(), self._take()
        if power not in (*"1234",) or (base.numerator * base.denominator).bit_length() > _MOST_BITS:
            raise ValueError("too large")
        return base ** int(power)

    def _atom(self) -> Fraction:
        token = self._take()
        if token != "(":
            return self._value if token == self._letter else Fraction(token)
        inside = self.sum()
        if self._take() != ")":
            raise ValueError("an open bracket")
        return inside
