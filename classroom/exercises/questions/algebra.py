"""A box for an algebraic expression. Any expression with the same value is right."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from classroom.exercises.marking.expressions import value_at
from classroom.exercises.marking.verdict import BLANK, NOT_YET, RIGHT, Mark
from classroom.exercises.questions.parts import Part

# Two short expressions that agree at all of these are the same. No pupil divides by 0 at one.
_TRIED = tuple(Fraction(top, 997) for top in (10_007, 23_011, 47_017, 81_013, 129_001))


class WrongExpression(NamedTuple):
    expression: str
    name: str
    hint: str


@dataclass(frozen=True)
class Expression(Part):
    expression: str
    letter: str = "n"
    mistakes: tuple[WrongExpression, ...] = ()

    @property
    def answer(self) -> str:
        return self.expression

    @property
    def format(self) -> str:
        return "type brackets round a top or a bottom that has + or − in it"

    def mark(self, typed: str) -> Mark:
        if not typed.strip():
            return BLANK
        if None in (values := self._values(typed)):
            advice = f"Type an expression in {self.letter}, using digits, + − × / and brackets."
            return Mark("unreadable", advice)
        if values == self._values(self.expression):
            return RIGHT
        usual = (it for it in self.mistakes if values == self._values(it.expression))
        return next((Mark("wrong", it.hint, mistake=it.name) for it in usual), NOT_YET)

    def _values(self, text: str) -> list[Fraction | None]:
        return [value_at(text, self.letter, it) for it in _TRIED]
