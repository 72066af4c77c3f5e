"""Lesson 5: frequencies settle on the fractions."""

from functools import partial

from classroom.figures.dice import dice
from classroom.figures.emblems import squares, wandering
from classroom.figures.figures import Picture
from classroom.lessons.the_long_run import teaching
from classroom.lessons.the_long_run.runs import board_graph
from classroom.odds import experiments
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.widgets.panel import Panel
from classroom.widgets.pool import Pool, main_pool
from classroom.widgets.slides import demonstrate, led, tell
from classroom.widgets.stage import Screens, Stage
from classroom.widgets.trials import LongRun, Trials


def _ten_turns_each(game: Game) -> Picture:
    ana, ben = (
        SeededRandom("ten turns").shuffled("✓" * hits + "–" * (10 - hits))
        for hits in teaching.ana_and_ben(game)
    )
    return squares(["Ana", *ana, "Ben", *ben], ["✓"], across=11)


def _pool(stage: Stage, *, reveal: bool = True) -> Panel:
    each, chance = teaching.ROLLS, teaching.NEIGHBOURLY
    return Pool(stage, "neighbours", "roll", each, chance, any_game=True, reveal=reveal)


def _long_run(stage: Stage) -> Panel:
    experiment = experiments.two_dice_event("Neighbours", teaching.NEIGHBOURS)
    return LongRun(stage, experiment, partial(teaching.SETTLING.lines, stage.game))


def _settling(stage: Stage) -> Panel:
    game = stage.game
    return LongRun(stage, experiments.main_event(game), partial(teaching.main_settling, game))


def _draws(stage: Stage) -> Panel:
    both = map(experiments.draws, (stage.game, teaching.shorter(stage.game)))
    lines = partial(teaching.DRAWS.lines, stage.game)
    return Trials(stage, *both, lines=[lines, lines], guess=True)


def _final_scores(stage: Stage) -> Panel:
    game = stage.game
    return Trials(
        stage,
        experiments.final_score(game),
        experiments.main_events_a_match(game),
        lines=[partial(it, game) for it in (teaching.about_scores, teaching.about_main_scores)],
        guess=True,
    )


SCREENS: Screens = {
    "warm-up": tell(teaching.unfair_dice, draw=_ten_turns_each),
    "guess": tell(teaching.guess, draw=lambda game: dice((3, 4), size=60)),
    "graph": lambda stage: demonstrate(stage.notes, board_graph(stage.game)),
    "tally": led(teaching.roll_and_plot, partial(_pool, reveal=False)),
    "long-run": _long_run,
    "our-dice": _pool,
    "final-scores": _final_scores,
    "method": tell(teaching.method, draw=lambda game: wandering()),
    "shorter": led(teaching.more_draws, _draws),
    # Release 1.0's notebook has its own words above these, which are about the main score.
    "pool": main_pool,
    "settling": _settling,
}
