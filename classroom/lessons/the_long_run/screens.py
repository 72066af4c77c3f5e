"""Lesson 5: frequencies settle on the fractions."""

from functools import partial

from classroom import experiments
from classroom.lessons.the_long_run import teaching
from classroom.widgets.kit import Panel
from classroom.widgets.pool import main_pool
from classroom.widgets.stage import Screens, Stage
from classroom.widgets.trials import LongRun, Trials


def _settling(stage: Stage) -> Panel:
    game = stage.game
    return LongRun(experiments.main_event(game), partial(teaching.SETTLING.lines, game))


def _final_scores(stage: Stage) -> Panel:
    game = stage.game
    return Trials(
        experiments.final_score(game),
        experiments.main_events_a_match(game),
        lines=partial(teaching.FINAL_SCORES.lines, game),
    )


SCREENS: Screens = {
    "pool": main_pool,
    "settling": _settling,
    "final-scores": _final_scores,
}
