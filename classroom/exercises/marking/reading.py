"""Reading a number as a pupil types it. The text is matched, never evaluated."""

import re
import unicodedata
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

LONGEST_ANSWER = 2000
_COMPUTERS_FIGURES = 12

_NUMBER = r"\d{1,3}(?:[ ,.]\d{3})+(?:[.,]\d+)?|\d+(?:[.,]\d+|[.,](?=\())?|[.,]\d+"
_ANSWER = re.compile(
    rf"(?:(?:about|roughly|~) ?)?(?P<sign>[-+]|negative|minus)? ?(?:(?:(?P<whole>\d+) (?:and )?)??"
    rf"(?P<top>{_NUMBER}) ?(?P<bar>/|in|out ?of|over) ?(?P<bottom>{_NUMBER})"
    rf"|(?P<plain>{_NUMBER})(?:\((?P<cycle>\d+)\)|(?P<dots> ?\.{{2,}})"
    r"|(?P<recurs> ?(?:r|rec|recurr?ing|reoccurr?ing|repeating|repeated)\b))?)"
    r" ?(?P<percent>%|per ?cent)?(?P<unit> ?[^\W\d_]{2,}(?: [^\W\d_]+){0,3})? ?[.!]?"
)
# Words that would change the number, unlike a unit such as "points".
_NOT_A_UNIT = re.compile(
    r"\b(hundred|thousand|[mb]illion|dozen|half|halve|third|quarter|squared|cubed|plus|minus|"
    r"negative|below|less|recurr?ing|repeating|percent|doubled|halved|root|factorial|"
    r"or|and|not|in|out|over|to|one|two|three|four|five|six(?!e)|seven|eight|nine|ten|\w*th)s?\b"
)
_ACCURACY = re.compile(
    r"(?:\(| )(?:to )?\d ?(?:d\.? ?p|s\.? ?f|decimal places?|sig\w*\.? fig\w*)\.?\)?\.?$"
)
_DOTTED = re.compile("(?:\\d[\u0305\u0307])(?:\\d*\\d[\u0305\u0307])*")
_SMALL_FRACTION = re.compile("([⁰¹²³⁴-⁹]+)[/⁄]([₀-₉]+)")


@dataclass(frozen=True)
class Reading:
    value: Fraction
    form: Literal["fraction", "decimal", "dotted", "exact"]  # "exact" is 0.1(6), or 16⅔%
    lowest: bool = False  # whole, or a fraction in lowest terms
    last_digit: Fraction = Fraction(1)  # what a decimal's last digit is worth, zeros apart
    bottom: int = 0  # of a fraction of whole numbers, as it was written
    in_words: bool = False  # such as "1 in 9"

    def matches(self, answer: Fraction) -> bool:
        """Whether it is the answer: exact, rounded to two figures or more, or cut with dots."""
        if self.value == answer or not self._may_be_near(answer):
            return self.value == answer
        figure = _first_figure(answer)
        near = (
            self._is(answer, min(self.last_digit, figure / 10), Fraction(1, 2))
            or (self.form == "dotted" and self._is(answer, min(self.last_digit, figure), 0))
            or abs(self.value - answer) < figure / 10 ** (_COMPUTERS_FIGURES - 1)
        )
        return near and not 0 < answer < self.value == 1  # nearly certain is not certain

    def is_close(self, answer: Fraction) -> bool:
        """Whether it is the answer rounded too far, or cut short at two or more figures."""
        return self._may_be_near(answer) and (
            self._is(answer, self.last_digit, Fraction(1, 2))
            or self._is(answer, min(self.last_digit, _first_figure(answer) / 10), 0)
        )

    def _may_be_near(self, answer: Fraction) -> bool:
        cut = self.form in ("decimal", "dotted")
        return cut and answer.denominator > 1 and self.value * answer > 0

    def _is(self, answer: Fraction, unit: Fraction, half: Fraction | int) -> bool:
        return bool(int(abs(answer) / unit + half) * unit == abs(self.value))


def _first_figure(number: Fraction) -> Fraction:
    size = abs(number)
    bits = size.numerator.bit_length() - size.denominator.bit_length()
    unit = Fraction(10) ** (int(bits * 0.30103) + 2)
    while unit > size:
        unit /= 10
    return unit


def tidy(typed: str) -> str:
    """Return the text in plain digits, signs and spaces. Unlike NFKC, it keeps 1½ and 6² right."""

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
    text = "".join(map(plain, text)).translate(str.maketrans("⁄∕٫٪·", "//.%."))
    return " ".join(text.casefold().split())


def readings(typed: str) -> list[Reading]:
    """Return the numbers that the text could mean. A comma may give two; nonsense gives none."""
    text = tidy(typed) if len(typed) <= LONGEST_ANSWER else ""
    if len(text) > LONGEST_ANSWER:
        return []
    text = _DOTTED.sub(lambda found: f"({re.sub('[^0-9]', '', found[0])})", text)
    steps = [step.strip() for step in re.split(r"[=≈]|(?<=[a-z)]):", _ACCURACY.sub("", text))]
    if len(steps) > 1 and _is_label(steps[0]):
        del steps[0]
    each = [_one_number(step[1:-1] if re.fullmatch(r"\(.*\)", step) else step) for step in steps]
    # Of "1/9 = 0.11", the fraction is the answer. The decimal need only agree with it.
    anchors = next((found for found in each if found and found[0].form == "fraction"), each[0])
    agreed = [
        anchor.value
        for anchor in anchors
        if all(any(it.matches(anchor.value) or it.is_close(anchor.value) for it in s) for s in each)
    ]
    return [reading for found in each for reading in found if reading.value in agreed]


def _is_label(step: str) -> bool:
    """Whether the text before an = is a label, such as "P(2 or 12)" or "answer", or is empty."""
    return not re.search(r"\d", re.sub(r"(?<=[a-z]) ?\(.*\)", "", step))


def _one_number(text: str) -> list[Reading]:
    found = _ANSWER.fullmatch(text.strip())
    unit = found and found["unit"]
    if not found or (unit and (_NOT_A_UNIT.search(unit) or not unit.replace(" ", "").isalpha())):
        return []
    scale = Fraction(1 if found["sign"] in (None, "+") else -1, 100 if found["percent"] else 1)
    read = _decimals(found) if found["plain"] else _fractions(found)
    return [
        replace(
            one,
            value=one.value * scale,
            form="exact" if found["percent"] and one.form == "fraction" else one.form,
            lowest=one.lowest and not found["percent"],
            last_digit=one.last_digit * abs(scale),
            bottom=0 if found["percent"] else one.bottom,
        )
        for one in read
    ]


def _fractions(found: re.Match[str]) -> list[Reading]:
    return [
        Reading(
            int(found["whole"] or 0) + top / bottom,
            "fraction",
            lowest=(top / bottom).denominator == bottom and top.denominator == 1,
            bottom=int(bottom) if top.denominator == bottom.denominator == 1 else 0,
            in_words=found["bar"] not in ("/", "over"),
        )
        for top in map(Fraction, _spellings(found["top"]))
        for bottom in map(Fraction, _spellings(found["bottom"]))
        if bottom
    ]


def _decimals(found: re.Match[str]) -> list[Reading]:
    read = []
    for digits in _spellings(found["plain"]):
        whole, point, places = digits.partition(".")
        if found["cycle"] or found["recurs"]:
            # "0.16 recurring" may repeat its last digit, or more.
            ends = [places[-n:] for n in range(1, min(len(places), 20) + 1)]
            for cycle in ([found["cycle"]] if point else []) if found["cycle"] else ends:
                rest = Fraction(int(cycle), 10 ** len(cycle) - 1) / 10 ** len(places)
                read.append(Reading(Fraction(digits) + rest, "exact"))
        else:
            zeros = len(whole + places) - len((whole + places).rstrip("0"))
            last = Fraction(10) ** (zeros - len(places))
            read.append(
                Reading(Fraction(digits), "dotted" if found["dots"] else "decimal", not point, last)
            )
    return read


def _spellings(number: str) -> list[str]:
    """Return each way to read a number, with a point as its decimal mark. "1,200" has two."""
    spellings = [number.replace(",", ".")] if re.fullmatch(r"\d*[.,]?\d*", number) else []
    for groups, point in ((" ,", "."), (" .", ",")):
        grouped = re.fullmatch(
            rf"([1-9]\d{{0,2}}(?:[{groups}]\d{{3}})+)(?:[{point}](\d+))?", number
        )
        if grouped and not re.fullmatch(r"\d+\.\d+", number):
            whole = re.sub(r"\D", "", grouped[1])
            spellings.insert(0, f"{whole}.{grouped[2]}" if grouped[2] else whole)
    return list(dict.fromkeys(spellings))
