"""Reading a number as a pupil types it. The text is matched, never evaluated."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from classroom.errors import ClassroomError, quoted

Verdict = Literal["right", "close", "wrong", "unreadable", "blank"]
LONGEST_ANSWER = 2000

_NUMBER = r"\d{1,3}(?:[ ,]\d{3})+(?:\.\d+)?|\d+(?:[.,]\d+)?|[.,]\d+"
_ANSWER = re.compile(
    rf"(?:(?:=|≈|about) ?)?(?P<sign>[-+])? ?(?:(?:(?P<whole>\d+) (?:and )?)??"
    rf"(?P<top>{_NUMBER}) ?(?:/|in|out ?of|over) ?(?P<bottom>{_NUMBER})"
    rf"|(?P<plain>{_NUMBER}) ?(?P<percent>%|per ?cent)?)"
    r"(?P<unit> ?[^\W\d_]{2,}(?: [^\W\d_]+){0,3})? ?[.!]?"
)
# Words that would change the number, unlike a unit such as "points".
_NOT_A_UNIT = re.compile(
    r"\b(hundred|thousand|[mb]illion|dozen|half|halve|third|quarter|squared|cubed|plus|minus|"
    r"or|and|not|in|out|over|to|one|two|three|four|five|six(?!e)|seven|eight|nine|ten|\w*th)s?\b"
)
_SMALL_FRACTION = re.compile("([⁰¹²³⁴-⁹]+)[/⁄]([₀-₉]+)")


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


@dataclass(frozen=True)
class Reading:
    value: Fraction
    figures: int | None = None  # significant figures; None for a fraction, which is exact
    lowest: bool = False  # whole, or a fraction in lowest terms

    def matches(self, answer: Fraction) -> bool:
        if self.value == answer:
            return True
        return (self.figures or 0) >= 2 and self._is(answer, half=Fraction(1, 2))

    def is_close(self, answer: Fraction) -> bool:
        if self.figures == 1:
            return self._is(answer, half=Fraction(1, 2))
        return bool(self.figures) and self._is(answer, half=Fraction(0))

    def _is(self, answer: Fraction, half: Fraction) -> bool:
        """Whether this is the answer rounded (half = 1/2) or cut short (half = 0)."""
        if answer.denominator == 1 or self.value * answer <= 0:
            return False
        # The place of the first figure. A lone figure must be the answer's own: 0.6 is not 1.
        size, unit = abs(answer if self.figures == 1 else self.value), Fraction(1)
        while unit > size:
            unit /= 10
        while unit * 10 <= size:
            unit *= 10
        unit /= 10 ** ((self.figures or 1) - 1)
        return bool(int(abs(answer) / unit + half) * unit == abs(self.value))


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
        return not_a_number(typed)
    if any(reading.matches(exact) for reading in found):
        return RIGHT
    if any(reading.is_close(exact) for reading in found):
        return Mark("close", "Close. Now give the exact value.")
    return NOT_YET


def not_a_number(typed: str) -> Mark:
    text = tidy(typed)
    if not text:
        return BLANK
    if re.fullmatch(r"\d+ ?(:|to) ?\d+", text):
        return Mark("unreadable", "That is a ratio. Type one number, or a fraction like 3/4.")
    if re.search(r"\d\)? ?[-+×x*÷^] ?\(?\d|\d[²³]", text):
        return Mark("unreadable", "Now work it out, and type just the answer.")
    if re.search(r"/ ?0+$", text):
        return Mark("unreadable", "A fraction cannot have 0 at the bottom. Try one like 3/4.")
    return Mark("unreadable", "Type one number in digits, like 12 or 3/4.")


def tidy(typed: str) -> str:
    """Plain digits, signs and spaces, without the harm that NFKC does to 1½ and 6²."""

    def plain(letter: str) -> str:
        kind = unicodedata.decomposition(letter)
        if kind.startswith("<fraction>"):
            return " " + unicodedata.normalize("NFKC", letter)
        if kind.startswith(("<super>", "<sub>")):
            return letter
        if unicodedata.category(letter) == "Pd" or letter == "−":
            return "-"
        if unicodedata.category(letter) == "Cf":
            return ""
        return str(unicodedata.decimal(letter, unicodedata.normalize("NFKC", letter)))

    text = _SMALL_FRACTION.sub(lambda found: " " + unicodedata.normalize("NFKC", found[0]), typed)
    text = "".join(map(plain, text)).translate(str.maketrans("⁄∕٫٪", "//.%"))
    return " ".join(text.casefold().split())


def readings(typed: str) -> list[Reading]:
    """What the text could mean. A comma may give two readings; nonsense gives none."""
    text = tidy(typed) if len(typed) <= LONGEST_ANSWER else ""
    found = _ANSWER.fullmatch(text) if len(text) <= LONGEST_ANSWER else None
    if not found or (found["unit"] and _NOT_A_UNIT.search(found["unit"])):
        return []
    if found["unit"] and not found["unit"].replace(" ", "").isalpha():  # ² is no letter
        return []
    sign = -1 if found["sign"] == "-" else 1
    if found["plain"]:
        scale = Fraction(sign, 100 if found["percent"] else 1)
        return [
            Reading(
                Fraction(digits) * scale, _figures(digits), digits.isdigit() and abs(scale) == 1
            )
            for digits in _spellings(found["plain"])
        ]
    return [
        Reading(
            sign * (int(found["whole"] or 0) + top / bottom),
            lowest=(top / bottom).denominator == bottom and top.denominator == 1,
        )
        for top in map(Fraction, _spellings(found["top"]))
        for bottom in map(Fraction, _spellings(found["bottom"]))
        if bottom
    ]


def _spellings(number: str) -> list[str]:
    as_thousands = re.fullmatch(r"[1-9]\d{0,2}([ ,]\d{3})+(\.\d+)?", number)
    spellings = [re.sub("[ ,]", "", number)] if as_thousands else []
    if re.fullmatch(r"\d*[.,]?\d+", number):
        spellings.append(number.replace(",", "."))
    return spellings


def _figures(digits: str) -> int:
    return len(digits.replace(".", "").lstrip("0") if "." in digits else digits.strip("0"))
