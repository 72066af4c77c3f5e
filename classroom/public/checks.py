"""Marking one typed number, with a verdict that a pupil can read in a notebook."""

from collections.abc import Sequence
from fractions import Fraction

from classroom.common.errors import ClassroomError, nearest, quoted
from classroom.exercises.marking import verdict
from classroom.public.display import ShowsTables

# The answer to "Check yourself" in each notebook of notebooks/python/, by its file name.
_ANSWERS = {
    "chance_of_a_try": Fraction(13, 72),
    "impossible_scores": Fraction(17),
    "your_own_game": Fraction(7, 54),
}


class ShownMark(ShowsTables, verdict.Mark):
    def _shown(self) -> Sequence[str]:
        sign = {"right": "✓ ", "wrong": "✗ "}.get(self.verdict, "")
        return [sign + self.message]


def check_answer(typed: str, answer: Fraction | int) -> verdict.Mark:
    """Mark one typed number. The verdict is right, close, wrong, unreadable or blank.

    >>> [check_answer(typed, Fraction(1, 9)).verdict for typed in ("4/36", "11%", "0.1", "1:9")]
    ['right', 'right', 'close', 'unreadable']
    """
    return ShownMark(**vars(verdict.check_answer(typed, answer)))


def check_yourself(notebook: str, typed: str) -> verdict.Mark:
    """Mark an answer to the last question of a Python notebook, without giving the answer away.

    >>> check_yourself("impossible_scores", "10").verdict
    'wrong'
    """
    if (name := str(notebook)) not in _ANSWERS:
        raise ClassroomError(f"There is no check called {quoted(name)}. {nearest(name, _ANSWERS)}")
    return check_answer(typed, _ANSWERS[name])
