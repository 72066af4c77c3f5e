"""Lesson 11: the overlap."""

from functools import partial

from classroom.figures.dice import grid
from classroom.figures.venn import venn
from classroom.lessons.two_events import teaching
from classroom.lessons.two_events.events import OUR_COUNTS, OUR_EVENTS
from classroom.lessons.two_events.sorting import Sorting
from classroom.widgets.panel import Panel
from classroom.widgets.pool import Pool
from classroom.widgets.slides import Slide, tell
from classroom.widgets.stage import Screens, Stage
from classroom.widgets.together import Together

_EMPTY = ("",) * 4


def _pool(stage: Stage, *, reveal: bool = True) -> Panel:
    return Pool(stage, "wins", "roll", 36, teaching.EITHER_CHANCE, any_game=True, reveal=reveal)


def _sevens(stage: Stage) -> Panel:
    names, lines = ("Double", "7"), partial(teaching.EXCLUSIVE.lines, stage.game)
    solved = venn(names, teaching.SEVEN_COUNTS)
    return Slide(
        stage.notes, teaching.sevens(stage.game), venn(names, _EMPTY), lines, solved=solved
    )


SCREENS: Screens = {
    "warm-up": tell(teaching.guess, draw=lambda game: grid()),
    "tally": partial(_pool, reveal=False),
    "sort": lambda stage: Sorting(stage.notes),
    "count": tell(teaching.count_them, teaching.OVERLAP, lambda game: venn(OUR_EVENTS, OUR_COUNTS)),
    "pool": _pool,
    "table": lambda stage: Together(stage.notes, teaching.table_question()),
    "sevens": _sevens,
    "method": tell(teaching.method, draw=lambda game: venn("AB", ("2nd", "1st", "2nd", "3rd"))),
    "extension": tell(teaching.extension, draw=lambda game: venn("AB", _EMPTY)),
}
