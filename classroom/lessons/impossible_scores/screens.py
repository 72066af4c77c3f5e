"""Lesson 2: not yet seen is not the same as impossible."""

from functools import partial

from classroom import experiments
from classroom.lessons.impossible_scores import teaching
from classroom.odds.ways import impossible_scores
from classroom.widgets.kit import Panel
from classroom.widgets.reveal import posed, tell
from classroom.widgets.score_grid import ScoreGrid
from classroom.widgets.stage import Screens, Stage
from classroom.widgets.trials import Trials


def _warm_up(stage: Stage) -> Panel:
    panel = Panel()
    panel.lay_out(posed(teaching.warm_up, stage.game))
    return panel


def _matches(stage: Stage) -> Panel:
    game, lines = stage.game, partial(teaching.IMPOSSIBLE.lines, stage.game)
    return Trials(experiments.final_score(game), lines=lines, gaps=impossible_scores(game))


SCREENS: Screens = {
    "warm-up": _warm_up,
    "matches": _matches,
    "grid": lambda stage: ScoreGrid(stage.game),
    "ways": tell(teaching.find_the_ways, teaching.ALL_THE_WAYS),
    "proof": tell(teaching.when_to_stop, teaching.PROOF),
    "one-match": tell(teaching.a_real_match, teaching.ONE_MATCH),
}
