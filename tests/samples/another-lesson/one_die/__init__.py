"""A small lesson that lives outside the package."""

from fractions import Fraction
from pathlib import Path

from classroom.exercises.course import Lesson
from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import chance
from classroom.exercises.questions.question import Question
from classroom.widgets import explore


def at_least(s):
    face = s.rng.pick(range(2, 6))
    part = chance("Its chance:", Fraction(7 - face, 6))
    text, working = f"You need {face} or more on one die.", (f"{7 - face} faces of 6.",)
    return Question(
        "at-least", givens=(face,), text=text, parts=(part,), working=working, objectives=("P3",)
    )


def a_six(s):
    return Question("a-six", text="You need a 6.", parts=(chance("Chance:", Fraction(1, 6)),))


MAKERS = (at_least,)
LESSON = Lesson(
    number=99,
    name="one-die",
    title="One die",
    ages=(8, 10),
    aim="Count faces",
    game="practice",
    editions={1: Edition(support=MAKERS, core=MAKERS, stretch=MAKERS, exit=a_six)},
    explore=explore.own_trials,
    package=__name__,
    materials=Path(__file__).parents[1],
)
