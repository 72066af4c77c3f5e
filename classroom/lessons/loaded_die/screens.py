"""Lesson 13: fair or loaded?"""

from functools import partial

from classroom.figures.dice import dice
from classroom.figures.emblems import posts, wandering
from classroom.lessons.loaded_die import teaching
from classroom.lessons.loaded_die.verdict import Verdict
from classroom.widgets.panel import Panel
from classroom.widgets.pool import Pool
from classroom.widgets.slides import Slide, led, tell
from classroom.widgets.stage import Screens, Stage


def _enough(stage: Stage) -> Panel:
    game, lines = stage.game, partial(teaching.ENOUGH.lines, stage.game)
    hidden, shown = (teaching.catching(game, shown=it) for it in (False, True))
    return Slide(stage.notes, teaching.how_many(game), hidden, lines, solved=shown)


def _pool(stage: Stage) -> Panel:
    what = f"trials with {teaching.RUN} in a row"
    return Pool(stage, what, "trial", teaching.TRIALS, teaching.run_chance(stage.game))


SCREENS: Screens = {
    "warm-up": tell(teaching.two_sixes, teaching.SIXES, lambda game: dice((3, 6, 1, 4, 6, 2))),
    "verdict": led(teaching.the_suspect, lambda stage: Verdict(stage.game, stage.notes)),
    "enough": _enough,
    "design": tell(teaching.design, teaching.DESIGN, lambda game: posts()),
    "pool": led(teaching.a_good_roll, _pool),
    "method": tell(teaching.method, draw=lambda game: wandering()),
}
