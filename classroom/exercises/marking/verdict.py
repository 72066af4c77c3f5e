"""The verdict on one typed number."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from classroom.common.errors import ClassroomError, quoted
from classroom.exercises.marking.reading import readings, tidy

Verdict = Literal["right", "close", "wrong", "unreadable", "blank"]


@dataclass(frozen=True)
class Mark:
    verdict: Verdict
    message: str = ""
    credit: Fraction = Fraction(0)  # the share of the mark that was earned
    mistake: str = ""  # the name of a usual mistake, for the teacher

    def __repr__(self) -> str:
        return f"<{self.verdict}: {self.message}>"


RIGHT = Mark("right", "Right.", Fraction(1))
NOT_YET = Mark("wrong", "Not yet. Have another go.")
BLANK = Mark("blank", "Type an answer first.")


def check_answer(typed: str, answer: Fraction | int) -> Mark:
    """Mark one typed number. The verdict is right, close, wrong, unreadable or blank.

    >>> [check_answer(typed, Fraction(1, 9)).verdict for typed in ("4/36", "11%", "0.1", "1:9")]
    ['right', 'right', 'close', 'unreadable']
    """
    try:
        exact = Fraction(repr(answer) if isinstance(answer, float) else answer)
    except (TypeError, ValueError, ZeroDivisionError):
        raise ClassroomError(f"The answer {quoted(answer)} must be a number or Fraction.") from None
    typed = "" if typed is None else str(typed)
    found = readings(typed)
    if not found:
        return not_a_number(typed, exact)
    if any(reading.matches(exact) for reading in found):
        return RIGHT
    if any(reading.is_close(exact) for reading in found):
        return Mark("close", "Close. Give a fraction, or round it with more figures.")
    return NOT_YET


def not_a_number(typed: str, answer: Fraction) -> Mark:
    text = tidy(typed)
    if not text:
        return BLANK
    if re.fullmatch(r"\d+ ?to ?\d+", text) and answer.denominator == 1:
        return Mark("unreadable", "That is two numbers. Type just the one that is asked for.")
    if re.fullmatch(r"\d+ ?(:|to) ?\d+", text):
        return Mark("unreadable", "That is a ratio. Type one number, or a fraction like 3/4.")
    if re.search(r"\d\)? ?[-+×x*÷^] ?\(?\d|\d[²³]", text):
        return Mark("unreadable", "Now work it out, and type just the answer.")
    if re.search(r"\d ?= ?\d", text):
        return Mark("unreadable", "Those are not all equal. Check each step, or type just one.")
    if re.search(r"/ ?0+$", text):
        return Mark("unreadable", "A fraction cannot have 0 at the bottom. Try one like 3/4.")
    return Mark("unreadable", "Type one number in digits, like 12 or 3/4.")
