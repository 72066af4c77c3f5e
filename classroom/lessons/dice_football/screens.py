"""Lesson 6: a box score, and the chance of at least one."""

from functools import partial

from classroom.figures.charts import chart_for
from classroom.figures.emblems import fork, squares
from classroom.figures.figures import Picture
from classroom.lessons.dice_football import teaching
from classroom.lessons.dice_football.edition_1 import run_length
from classroom.odds import experiments
from classroom.rules.game import Game
from classroom.rules.wording.words import a, counted
from classroom.widgets.dice_grid import DiceGrid
from classroom.widgets.panel import Panel
from classroom.widgets.pool import Pool
from classroom.widgets.slides import led, match, tell
from classroom.widgets.stage import Screens, Stage
from classroom.widgets.trials import Trials


def _pool(stage: Stage, *, reveal: bool = True) -> Panel:
    game = stage.game
    chance = teaching.at_least_one(game)
    return Pool(stage, f"sets with {a(game.main)}", "set", teaching.SETS, chance, reveal=reveal)


def _experiment(stage: Stage) -> Panel:
    return Trials(stage, experiments.main_events_in(stage.game, run_length(stage.game)), guess=True)


def _grid(stage: Stage) -> Panel:
    """Its slides shade the first lines of the chart that can score."""
    roll = stage.game.opening
    lines = [it.name for it in roll.outcomes if (it.scores or it.then) and roll.dice == 2]
    return DiceGrid(stage.game, stage.notes, on_slides=lines[:2])


def _a_run(game: Game) -> Picture:
    return squares("?" * run_length(game), "?")


def _either(game: Game) -> Picture:
    return fork(counted(run_length(game), game.turn_word), ("None", "At least one"), ["None"])


SCREENS: Screens = {
    "guess": tell(teaching.guess, draw=_a_run),
    "match": match,
    "tally": led(teaching.roll_sets, partial(_pool, reveal=False)),
    "grid": _grid,
    "chances": tell(
        teaching.each_chance, teaching.CHANCES, lambda game: chart_for(game, *teaching.events(game))
    ),
    "at-least-one": tell(teaching.at_least_once, teaching.AT_LEAST_ONE, _a_run),
    "pool": _pool,
    "method": tell(teaching.method, draw=_either),
    "how-many": led(teaching.none_or_one, _experiment),
    "experiment": _experiment,  # release 1.0's notebook has its own words above it
}
