"""Lesson 5: frequencies settle on the fractions."""

from functools import partial

from classroom import experiments
from classroom.rules.game import Game
from classroom.widgets.kit import Panel
from classroom.widgets.lesson import Parts
from classroom.widgets.lessons.chance_of_a_try import main_pool
from classroom.widgets.reveal import revealed
from classroom.widgets.trials import LongRun, Trials

_NAME = "the-long-run"


def _settling(game: Game) -> Panel:
    return LongRun(experiments.main_event(game), revealed(_NAME, "Settling down", game))


def _final_scores(game: Game) -> Panel:
    return Trials(
        experiments.final_score(game),
        experiments.main_events_a_match(game),
        lines=revealed(_NAME, "Final scores", game),
    )


PARTS: Parts = {
    "pool": partial(main_pool, _NAME),
    "settling": _settling,
    "final-scores": _final_scores,
}
