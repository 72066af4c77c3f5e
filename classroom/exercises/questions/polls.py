"""What a slide can ask of the pupils' devices: a guess, or a vote."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from classroom.common.errors import ClassroomError
from classroom.exercises.marking.reading import readings
from classroom.odds.distribution import decimal_text

LETTERS = "ABCDEF"


@dataclass(frozen=True)
class Guess:
    """A number from `low` to `high`."""

    low: int
    high: int
    form: Literal["whole number", "probability", "percentage"] = "whole number"

    @property
    def advice(self) -> str:
        return f"Type a {self.form} from {self.low} to {self.high}."

    def read(self, typed: str) -> Fraction:
        """The guess in what a pupil typed.

        >>> [int(PERCENTAGE.read(typed)) for typed in ("40", "40%", "0.4", "2/5", "1")]
        [40, 40, 40, 40, 1]
        """
        for reading in readings(typed):
            value = reading.value
            is_share = value < 1 or "%" in typed or "cent" in typed or reading.form == "fraction"
            if self.form == "percentage" and is_share:
                value *= 100
            if self.low <= value <= self.high and (
                value.denominator == 1 or self.form != "whole number"
            ):
                return value
        raise ClassroomError(self.advice)

    def write(self, value: Fraction) -> str:
        """
        >>> PROBABILITY.write(Fraction(1, 3)), PERCENTAGE.write(Fraction(40))
        ('0.33', '40%')
        """
        number = decimal_text(value, 2).rstrip("0").rstrip(".")
        return f"{number}%" if self.form == "percentage" else number

    def tidy(self, typed: str) -> str:
        return self.write(self.read(typed))


PROBABILITY, PERCENTAGE = Guess(0, 1, "probability"), Guess(0, 100, "percentage")


@dataclass(frozen=True)
class Vote:
    """A choice of options. A hinge question has `mistakes`, with "" for the right option."""

    options: tuple[str, ...]
    mistakes: tuple[str, ...] = ()

    def read(self, typed: str) -> int:
        """The position of the option with this letter."""
        if typed not in [*LETTERS[: len(self.options)]]:
            raise ClassroomError("Choose one of the answers.")
        return LETTERS.index(typed)

    def tidy(self, typed: str) -> str:
        """A hinge question's options are known by their letters, and others by their words."""
        return typed if self.mistakes else self.options[self.read(typed)]


YES_OR_NO = Vote(("Yes", "No"))
Poll = Guess | Vote
