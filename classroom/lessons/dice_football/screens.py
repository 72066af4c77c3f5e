"""Lesson 6: a box score, and the chance of at least one."""

from dataclasses import replace
from functools import partial

from classroom import experiments
from classroom.lessons.dice_football import teaching
from classroom.lessons.dice_football.questions import run_length
from classroom.pictures.charts import brief_chart, roll_summary
from classroom.pictures.emblems import fork, squares
from classroom.pictures.figures import Picture, Table
from classroom.rules.game import Game
from classroom.widgets.dice_grid import DiceGrid
from classroom.widgets.kit import Panel
from classroom.widgets.pool import Pool
from classroom.widgets.slides import led, match, tell
from classroom.widgets.stage import Screens, Stage
from classroom.widgets.trials import Trials
from classroom.wording.words import a, counted, dice_name


def _pool(stage: Stage, *, reveal: bool = True) -> Panel:
    game = stage.game
    chance = experiments.main_events_in(game, run_length(game)).exact.at_least(1)
    return Pool(stage, f"sets with {a(game.main)}", "set", teaching.SETS, chance, reveal=reveal)


def _experiment(stage: Stage) -> Panel:
    return Trials(stage, experiments.main_events_in(stage.game, run_length(stage.game)), guess=True)


def _whole_story(game: Game) -> Table:
    """The opening roll, and what follows a line that has not scored yet."""
    chart = brief_chart(game)
    rolls = (it for line in game.opening.outcomes if not line.scores for it in line.then[:1])
    more = ((f"{it.name}, {dice_name(it.dice)}", roll_summary(game, it)) for it in rolls)
    return replace(chart, rows=(*chart.rows, *more))


def _a_run(game: Game) -> Picture:
    return squares("?" * run_length(game), "?")


def _either(game: Game) -> Picture:
    return fork(counted(run_length(game), game.turn_word), ("None", "At least one"), ["None"])


SCREENS: Screens = {
    "guess": tell(teaching.guess, draw=_a_run),
    "match": match,
    "tally": led(teaching.roll_sets, partial(_pool, reveal=False)),
    "grid": lambda stage: DiceGrid(stage.game, stage.notes),
    "chances": tell(teaching.each_chance, teaching.CHANCES, _whole_story),
    "at-least-one": tell(teaching.at_least_once, teaching.AT_LEAST_ONE, _a_run),
    "pool": _pool,
    "method": tell(teaching.method, draw=_either),
    "how-many": led(teaching.none_or_one, _experiment),
    "experiment": _experiment,  # release 1.0's notebook has its own words above it
}
