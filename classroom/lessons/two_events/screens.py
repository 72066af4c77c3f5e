"""Two events: the overlap."""

from fractions import Fraction
from functools import partial

from classroom.exercises.questions.boxes import number
from classroom.exercises.questions.polls import Guess
from classroom.exercises.questions.question import Question
from classroom.exercises.questions.totals import ways_of
from classroom.figures.dice import grid
from classroom.figures.venn import BOTH, FIRST_ONLY, NEITHER, SECOND_ONLY, SQUARES, two_way, venn
from classroom.lessons.two_events.events import (
    EITHER,
    OUR_COUNTS,
    OUR_EVENTS,
    OUR_REGIONS,
    is_double,
    share,
    sort,
)
from classroom.lessons.two_events.sorting import Sorting
from classroom.odds.procedures import two_dice
from classroom.rules.game import Game, every_throw
from classroom.script.blanks import Blanks
from classroom.script.screens import (
    Screens,
    Slide,
    picture,
)
from classroom.script.tools import (
    FillTogether,
    Pool,
)

_EMPTY = ("",) * 4
_DOUBLES, _HIGH = OUR_COUNTS[FIRST_ONLY] + OUR_COUNTS[BOTH], ways_of((10, 11))
_WIN = 1 - Fraction(OUR_COUNTS[NEITHER], 36)
_OPPOSITES = "No double", "Other"


def _pool(_game: Game, _code: str, *, reveal: bool = True) -> Pool:
    wins = two_dice(lambda throw: throw not in OUR_REGIONS[NEITHER])
    return Pool("wins", "roll", 36, _WIN, wins, reveal=reveal)


def _overlap(_game: Game, _code: str) -> Slide:
    answer = [
        "Two fives are in both events. Adding counts them twice.",
        share("P(win)", OUR_COUNTS, *EITHER)[1],
    ]
    return Slide(figures=[venn(OUR_EVENTS, OUR_COUNTS)], answer=answer)


def _two_way_table(_game: Game, _code: str) -> FillTogether:
    first, both, second, neither = OUR_COUNTS
    values = {"Both": both, "Double only": first, "10 or 11 only": second, "Neither": neither}
    asked = sorted(SQUARES)
    question = Question(
        kind="our-table",
        givens=(),
        text="Which square is the overlap? Which is outside both circles?",
        parts=tuple(number(f"{name}:", value) for name, value in values.items()),
        working=(
            f"The overlap is the {both}. The {neither} are outside both circles.",
            "The totals show the whole of each circle.",
        ),
        figure=two_way(OUR_EVENTS, OUR_COUNTS, asked, opposites=_OPPOSITES),
        solved=two_way(OUR_EVENTS, OUR_COUNTS, lit=asked, opposites=_OPPOSITES),
    )
    return FillTogether(question)


def _sevens(_game: Game, _code: str) -> Slide:
    names = "Double", "7"
    counts = [*map(len, sort(every_throw(2), is_double, lambda throw: sum(throw) == 7))]
    doubles, sevens = counts[FIRST_ONLY], counts[SECOND_ONLY]
    answer = [
        "Yes. No double makes 7, so the events are mutually exclusive.",
        f"P(win) = {doubles}/36 + {sevens}/36 = {doubles + sevens}/36.",
    ]
    return Slide(figures=[venn(names, _EMPTY)], answer=answer, solved=[venn(names, counts)])


SCREENS: Screens = {
    "warm-up": picture(grid(), Guess(0, 36)),
    "tally": partial(_pool, reveal=False),
    "sort": lambda game, code: Sorting(),
    "count": _overlap,
    "pool": _pool,
    "table": _two_way_table,
    "sevens": _sevens,
    "method": picture(venn("AB", ("2nd", "1st", "2nd", "3rd"))),
    "extension": picture(venn("AB", _EMPTY)),
}
BLANKS: Blanks = {"doubles": lambda game: _DOUBLES, "ways to get 10 or 11": lambda game: _HIGH}
