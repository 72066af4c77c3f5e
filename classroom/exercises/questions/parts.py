"""The kinds of answer box. Each knows its right answer and marks what is typed in it."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from fractions import Fraction
from typing import ClassVar, Literal, NamedTuple

from classroom.exercises.marking.reading import Reading, readings, tidy
from classroom.exercises.marking.verdict import BLANK, RIGHT, Mark, check_answer
from classroom.figures.figures import Picture
from classroom.odds.distribution import decimal, decimal_text


@dataclass(frozen=True)
class Part(ABC):
    label: str
    method: tuple[str, ...] = field(default=(), kw_only=True)  # what earns each method mark
    is_typed: ClassVar[bool] = True

    @property
    def marks(self) -> int:
        """A right answer earns its method marks too."""
        return 1 + len(self.method)

    @property
    @abstractmethod
    def answer(self) -> str:
        """Text that is marked right if it is typed into the box."""

    @property
    def in_words(self) -> str:
        """The answer as a key prints it."""
        return self.answer

    @abstractmethod
    def mark(self, typed: str) -> Mark: ...

    def as_given(self, typed: str) -> str:
        """Return what the pupil answered, as a person would read it."""
        return typed

    @property
    def format(self) -> str:
        """What form the answer must take, where the question is strict about it."""
        return ""


# An exam takes a "probability" as a fraction, a decimal or a percentage, but not as "1 in 9".
Form = Literal["any", "chance", "probability", "decimal", "fraction", "lowest"]


class Mistake(NamedTuple):
    value: Fraction | int
    name: str  # the thinking behind it, for the teacher. Stored nowhere, so it may be reworded.
    hint: str  # points to the idea without giving the answer
    out_of: int = 0  # the denominator that this mistake gives, if it is found by counting

    def explains(self, typed: Reading) -> bool:
        """Whether this mistake could give that answer. 2/12 may cancel to 1/6, but not to 6/36."""
        cancelled = not (self.out_of and typed.bottom) or self.out_of % typed.bottom == 0
        return cancelled and typed.matches(Fraction(self.value))


@dataclass(frozen=True)
class Number(Part):
    value: Fraction | int
    form: Form = "any"
    mistakes: tuple[Mistake, ...] = ()
    between: str = "Write down the step in between, and check it."  # when two mistakes agree
    figures: int = 0  # significant, where the question asks for so many
    worked_as: str = ""  # the value as its method leaves it, such as 6/36
    ambiguous: bool = False  # a usual mistake gives this value, or the value of another

    @property
    def answer(self) -> str:
        return decimal(self.value) if self.form == "decimal" else str(self.value)

    @property
    def format(self) -> str:
        return {
            "chance": "a fraction, or a decimal to 2 significant figures",
            "decimal": "a decimal",
            "fraction": "a fraction",
            "lowest": "a fraction in lowest terms",
        }.get(self.form, "")

    def mark(self, typed: str) -> Mark:
        mark, found = check_answer(typed, self.value), readings(typed)
        exact = [one for one in found if one.value == self.value]
        if mark.verdict == "right":
            if self.form == "probability" and all(one.in_words for one in found):
                return Mark("close", "Close. Write it as a fraction, a decimal or a percentage.")
            as_fraction = any(one.form == "fraction" or one.lowest for one in exact)
            if self.form in ("fraction", "lowest") and not as_fraction:
                return Mark("unreadable", "That is the right size. Now write it as a fraction.")
            if self.form == "lowest" and not any(one.lowest for one in exact):
                return Mark("unreadable", "That is the right size. Now put it in lowest terms.")
            if self.form == "decimal" and all(one.form == "fraction" for one in found):
                return Mark("unreadable", "That is the right size. Now write it as a decimal.")
            return mark
        usual = {
            mistake.name: mistake for mistake in self.mistakes if any(map(mistake.explains, found))
        }
        if len(usual) > 1:
            return Mark("wrong", f"Not yet. {self.between}", mistake=" or ".join(usual))
        for mistake in usual.values():
            return Mark("wrong", mistake.hint, mistake=mistake.name)
        rounded = f"a fraction, or round it to {self.figures} significant figures"
        if mark.verdict == "close" and (wanted := rounded if self.figures else self.format):
            return Mark("close", f"Close. Now give {wanted}.")
        if self.form != "any" and found and all(not 0 <= one.value <= 1 for one in found):
            hint = "A probability is between 0 and 1. Out of how many?"
            return Mark("wrong", hint, mistake="Gave a count, not a chance")
        return mark

    @property
    def in_words(self) -> str:
        value = Fraction(self.value)
        if "." in self.worked_as:
            return self.worked_as
        if self.worked_as not in ("", self.answer):
            return f"{self.worked_as} or {value}"
        if value.denominator == 1 or self.form not in ("any", "chance"):
            return self.answer
        places = 1
        while abs(value) * 10**places < 100:  # three significant figures
            places += 1
        while value < 1 and Fraction(decimal_text(value, places)) == 1:  # which would be "certain"
            places += 1
        rounded = decimal_text(value, places)
        exact = Fraction(rounded) == value
        return f"{value} ({rounded.rstrip('0') if exact else f'about {rounded}'})"


@dataclass(frozen=True)
class RangeEnd(Number):
    """The end of a range that starts at 0. The whole range, such as "0 to 5", will do as well."""

    def mark(self, typed: str) -> Mark:
        return super().mark(re.sub(r"^0 ?(to|-) ?(?=\d)", "", tidy(typed)))


@dataclass(frozen=True)
class Total(Part):
    """One step of a running score."""

    before: int
    points: int
    dice: Picture | None = None
    opens: bool = False  # the first of its scoresheet: nothing carries into it

    @property
    def answer(self) -> str:
        return str(self.before + self.points)

    def mark(self, typed: str, before: int | None = None) -> Mark:
        """Mark a total. It follows on from the pupil's own, `before`, so a slip costs one mark."""
        before = self.before if before is None else before
        total = before + self.points
        if check_answer(typed, total) == RIGHT:
            return RIGHT
        count_on = f"Start at {before}. Your first hop lands on {before + 1}."
        mistakes = [
            Mistake(before, "Added nothing", "This one scored. Add its points on."),
            Mistake(self.points, "Wrote the points, not the total", f"Add that on to {before}."),
            Mistake(total - 1, "Counted on from the wrong place", count_on),
        ]
        if before % 10 + self.points % 10 >= 10:
            hint = "Look at the tens. Did you pass a ten?"
            mistakes.append(Mistake(total - 10, "Forgot to carry", hint))
        if not self.points:
            mistakes = [
                Mistake(0, "Wrote the points, not the total", "You keep the points you had.")
            ]
        distinct = {mistake.value: mistake for mistake in reversed(mistakes)}
        return Number("", self.before + self.points, mistakes=tuple(distinct.values())).mark(typed)


@dataclass(frozen=True)
class Choose(Part):
    """One of a few options. The place of the one chosen is stored, so its wording may change."""

    is_typed: ClassVar[bool] = False
    options: tuple[str, ...]
    right: int
    hint: str = "Not yet. Think again."
    mistake: str = ""
    tempting: int | None = None  # the one wrong option that shows the mistake, if not all do

    @property
    def answer(self) -> str:
        return str(self.right)

    @property
    def in_words(self) -> str:
        return self.options[self.right]

    def as_given(self, typed: str) -> str:
        return {str(place): option for place, option in enumerate(self.options)}.get(typed, "")

    def mark(self, typed: str) -> Mark:
        if typed not in map(str, range(len(self.options))):
            return Mark("blank", "Choose an answer first.")
        if typed == self.answer:
            return RIGHT
        usual = self.tempting in (None, int(typed))
        return Mark("wrong", self.hint, mistake=self.mistake if usual else "")


@dataclass(frozen=True)
class Explain(Part):
    """Words, which the teacher marks 0, 1 or 2."""

    full: str  # what earns 2
    partial: str  # what earns 1
    starter: str = ""  # of a sentence, for a pupil who needs one
    bank: tuple[str, ...] = ()  # words that would help

    @property
    def marks(self) -> int:
        return 2

    @property
    def help(self) -> str:
        words = f"Words to use: {', '.join(self.bank)}. " if self.bank else ""
        return f"{words}You could start: ‘{self.starter}…’" if self.starter else words

    @property
    def answer(self) -> str:
        return f"2 marks: {self.full} 1 mark: {self.partial}"

    def mark(self, typed: str) -> Mark:
        return Mark("unreadable", "Saved. Your teacher will read this.") if typed.strip() else BLANK
