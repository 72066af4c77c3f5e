"""Lesson 12: names from a hat."""

from functools import partial

from classroom.figures.emblems import squares
from classroom.lessons.the_draw import hat, teaching
from classroom.lessons.the_draw.drawing import Drawing
from classroom.school.classlists.classes import classes
from classroom.widgets.panel import Panel
from classroom.widgets.pool import Pool
from classroom.widgets.slides import ask, tell
from classroom.widgets.stage import Screens, Stage
from classroom.widgets.together import Together


def _hat(stage: Stage) -> Panel:
    """The class's own names, if it has a saved list of two or more."""
    shelf, title = classes(stage.store), stage.class_title
    own = [it.label for it in shelf.load(title).pupils] if title and shelf.has(title) else []
    return Drawing(stage.notes, own if own[1:] else hat.NAMES, stage.class_menu)


def _pool(stage: Stage, *, reveal: bool = True) -> Panel:
    chance = teaching.TWO_FORWARDS
    return Pool(stage, "two forwards", "draw", teaching.DRAWS, chance, any_game=True, reveal=reveal)


SCREENS: Screens = {
    "warm-up": tell(teaching.guess, draw=lambda game: hat.emblem()),
    "hat": _hat,
    "tally": partial(_pool, reveal=False),
    "put-back": tell(teaching.put_back, teaching.PUT_BACK, lambda game: teaching.replaced_tree()),
    "kept-out": lambda stage: Together(stage.notes, teaching.kept_out()),
    "pool": _pool,
    "given": lambda stage: ask(stage.notes, teaching.given(stage.game)),
    "method": tell(teaching.method, draw=lambda game: hat.emblem()),
    "friends": tell(
        teaching.friends,
        teaching.FRIENDS,
        lambda game: squares(
            range(1, teaching.CLASS + 1), range(1, teaching.TEAM + 1), teaching.TEAM
        ),
    ),
}
