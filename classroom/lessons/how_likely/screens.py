"""Lesson 10: the line from 0 to 1."""

from fractions import Fraction
from functools import partial

from classroom.figures.dice import faces
from classroom.figures.emblems import posts, squares
from classroom.figures.scale import scale
from classroom.lessons.how_likely import teaching
from classroom.lessons.how_likely.placing import Placing
from classroom.widgets.panel import Panel
from classroom.widgets.pool import Pool
from classroom.widgets.slides import Slide, tell
from classroom.widgets.stage import Screens, Stage


def _placing(stage: Stage, *, test: bool) -> Panel:
    notes = stage.window.within(stage.place, stage.game.source.digest, "scale")
    return Placing(stage.game, notes, guess=not test, test=test)


def _judged(stage: Stage) -> Panel:
    lines, game = partial(teaching.PLACES.lines, stage.game), stage.game
    return Slide(stage.notes, teaching.judge(game), scale(10), lines, solved=teaching.placed(game))


SCREENS: Screens = {
    "warm-up": tell(teaching.the_kick, draw=lambda game: posts()),
    "place": partial(_placing, test=False),
    "test": partial(_placing, test=True),
    "judge": _judged,
    "pool": lambda stage: Pool(
        stage,
        "good kicks",
        "kick",
        20,
        Fraction(len(teaching.GOOD), 6),
        any_game=True,
        reveal=False,
    ),
    "kick": tell(teaching.was_jo_right, teaching.KICK, lambda game: faces(range(1, 7))),
    "picker": tell(teaching.picked, teaching.PICKED, lambda game: squares(range(1, 31), [17], 6)),
    "method": tell(teaching.method, draw=lambda game: scale(10)),
    "your-own": tell(teaching.your_own, draw=lambda game: scale(6)),
}
