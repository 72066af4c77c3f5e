"""Lesson 2: not yet seen is not the same as impossible."""

from functools import partial

from classroom.figures.emblems import counters, squares
from classroom.figures.figures import Picture
from classroom.figures.stills import Still
from classroom.lessons.impossible_scores import teaching
from classroom.odds import experiments
from classroom.odds.ways import impossible_scores, scoring_values
from classroom.rules.game import Game
from classroom.widgets.panel import Panel
from classroom.widgets.score_grid import ScoreGrid
from classroom.widgets.slides import Slide, WithStills, led, rules, tell
from classroom.widgets.stage import Screens, Stage
from classroom.widgets.trials import Trials

_MOST_COUNTERS = 8
_ROWS, _MOST_ACROSS = 6, 10


def _matches(stage: Stage, *, reveal: bool = True) -> Panel:
    game = stage.game
    lines = [partial(teaching.IMPOSSIBLE.lines, game)]
    scores = experiments.final_score(game)
    return Trials(stage, scores, lines=lines, reveal=reveal, gaps=impossible_scores(game))


def _values(game: Game) -> Picture:
    return counters(scoring_values(game)[:_MOST_COUNTERS])


def _one_way(game: Game) -> Picture:
    values = scoring_values(game)[:3]
    return counters([*values, sum(values)], "+" * (len(values) - 1) + "=")


def _adding_on(game: Game) -> Picture:
    """Rows as long as the smallest score, so that adding it goes down a column."""
    least, start = scoring_values(game)[0], scoring_values(game)[:2][-1]
    column = range(start, start + _ROWS * least, least)
    if least > _MOST_ACROSS or start > 3 * least:
        return squares(column, column, across=1)
    return squares(range(1, _ROWS * least + 1), column, across=least)


def _best_every_time(game: Game) -> Picture:
    return counters([*scoring_values(game)[-1:] * 4, "…"], "++++")


def _other_points(stage: Stage) -> Panel:
    """A slide has no menu of games to go back to."""
    words, shown = teaching.other_points(stage.game), counters("???")
    still = Still(teaching.points_of_your_own(stage.game), [shown])
    return WithStills(Slide(stage.notes, words, shown), lambda code: [still])


SCREENS: Screens = {
    "warm-up": tell(teaching.warm_up, draw=_values),
    "play": led(teaching.play_for_scores, rules),
    "gaps": partial(_matches, reveal=False),
    "grid": lambda stage: ScoreGrid(stage.game, stage.notes),
    "matches": _matches,
    "ways": tell(teaching.find_the_ways, teaching.ALL_THE_WAYS, _values),
    "proof": tell(teaching.when_to_stop, teaching.PROOF, _adding_on),
    "method": tell(teaching.method, draw=_one_way),
    "one-match": tell(teaching.a_real_match, teaching.ONE_MATCH, _best_every_time),
    "other-points": _other_points,
}
