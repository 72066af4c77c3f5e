"""What the teacher puts to the class, and the answers that wait for Reveal."""

from fractions import Fraction

from classroom.exercises.course import Worked
from classroom.exercises.questions.boxes import number
from classroom.exercises.questions.chart_chances import no_surprise_for_pairs
from classroom.exercises.questions.question import Question
from classroom.exercises.questions.totals import ways_of
from classroom.figures.venn import BOTH, FIRST_ONLY, NEITHER, SECOND_ONLY, SQUARES, two_way, venn
from classroom.lessons.two_events.events import (
    EITHER,
    OUR_COUNTS,
    OUR_EVENTS,
    is_double,
    share,
    sort,
)
from classroom.rules.game import Game, every_throw

_DOUBLES, _HIGH = OUR_COUNTS[FIRST_ONLY] + OUR_COUNTS[BOTH], ways_of((10, 11))
EITHER_CHANCE = 1 - Fraction(OUR_COUNTS[NEITHER], 36)
SEVEN_COUNTS = [*map(len, sort(every_throw(2), is_double, lambda throw: sum(throw) == 7))]
_OPPOSITES = "No double", "Other"


def words(_game: Game) -> list[str]:
    return [
        "A and B: both happen.",
        "A or B: one happens, or both do.",
        "Venn diagram: a circle for each event.",
        "Mutually exclusive: they cannot both happen.",
    ]


def guess(_game: Game) -> list[str]:
    return [
        "How many of the 36 outcomes win?",
        "Roll two dice. You win on a double, or on a total of 10 or 11.",
        f"There are {_DOUBLES} doubles, and {_HIGH} ways to get 10 or 11.",
    ]


def no_surprise(_game: Game) -> list[str]:
    return [no_surprise_for_pairs(EITHER_CHANCE, 36)]


def sort_them(_game: Game) -> list[str]:
    return [
        "Draw two circles that overlap, inside a box. Label them ‘Double’ and ‘10 or 11’. "
        "Write each of the 36 outcomes where it belongs. Start with 2,2; 4,6; 1,3; and 5,5."
    ]


def count_them(_game: Game) -> list[str]:
    return [
        f"Why are there not {_DOUBLES} + {_HIGH} ways to win?",
        "The diagram shows how many outcomes are in each region.",
        "You win on a double, or on 10 or 11. Find P(win).",
    ]


def the_table(_game: Game) -> list[str]:
    return [
        "Put the same four counts in a two-way table: a row for doubles, and a column for 10 or 11."
    ]


def sevens(_game: Game) -> list[str]:
    return ["Now you win on a double, or on a 7.", "Can we just add this time? Why?"]


def method(_game: Game) -> list[str]:
    return [
        "Fill in the overlap first.",
        "Then the rest of each circle.",
        "Then the outside. Check the total.",
    ]


def extension(_game: Game) -> list[str]:
    return [
        "Find two events that leave nothing outside.",
        "Can you find two where one circle lies inside the other?",
    ]


def table_question() -> Question:
    first, both, second, neither = OUR_COUNTS
    values = {"Both": both, "Double only": first, "10 or 11 only": second, "Neither": neither}
    asked = sorted(SQUARES)
    return Question(
        "our-table",
        (),
        "Put the same four counts in a two-way table. Which square is the overlap? "
        "Which is outside both circles?",
        tuple(number(f"{name}:", value) for name, value in values.items()),
        (
            f"The overlap is the {both}. The {neither} are outside both circles.",
            "The totals show the whole of each circle.",
        ),
        two_way(OUR_EVENTS, OUR_COUNTS, asked, opposites=_OPPOSITES),
        solved=two_way(OUR_EVENTS, OUR_COUNTS, lit=asked, opposites=_OPPOSITES),
    )


def _overlap(_game: Game) -> list[str]:
    return [
        "Two fives are in both events. Adding counts them twice.",
        share("P(win)", OUR_COUNTS, *EITHER)[1],
    ]


def _exclusive(_game: Game) -> list[str]:
    doubles, seven = SEVEN_COUNTS[FIRST_ONLY], SEVEN_COUNTS[SECOND_ONLY]
    return [
        "Yes. No double makes 7, so the events are mutually exclusive.",
        f"P(win) = {doubles}/36 + {seven}/36 = {doubles + seven}/36.",
    ]


OVERLAP = Worked("The overlap", _overlap, lambda game: venn(OUR_EVENTS, OUR_COUNTS, lit=EITHER))
TABLE = Worked(
    "The two-way table", lambda game: table_question().working, lambda game: table_question().solved
)
EXCLUSIVE = Worked("A double or a 7", _exclusive)
PROMPTS = {
    "warm-up": guess,
    "sort": sort_them,
    "count": count_them,
    "pool": no_surprise,
    "table": the_table,
    "sevens": sevens,
    "method": method,
    "extension": extension,
}
WORKED = (OVERLAP, TABLE, EXCLUSIVE)
