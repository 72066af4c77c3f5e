"""Lesson 6: a box score, and the chance of at least one."""

from classroom import experiments
from classroom.lessons.dice_football import teaching
from classroom.lessons.dice_football.questions import run_length
from classroom.widgets.dice_grid import DiceGrid
from classroom.widgets.kit import Panel
from classroom.widgets.pool import Pool
from classroom.widgets.reveal import tell
from classroom.widgets.scoreboard import Scoreboard
from classroom.widgets.stage import Screens, Stage
from classroom.widgets.trials import Trials
from classroom.wording.words import a


def _pool(stage: Stage) -> Panel:
    game = stage.game
    chance = experiments.main_events_in(game, run_length(game)).exact.at_least(1)
    return Pool(stage, f"sets with {a(game.main)}", "set", 8, chance)


def _experiment(stage: Stage) -> Panel:
    game = stage.game
    return Trials(experiments.main_events_in(game, run_length(game)))


SCREENS: Screens = {
    "match": lambda stage: Scoreboard(stage.store, stage.game, stage.place),
    "grid": lambda stage: DiceGrid(stage.game),
    "chances": tell(teaching.each_chance, teaching.CHANCES),
    "pool": _pool,
    "experiment": _experiment,
    "at-least-one": tell(teaching.at_least_once, teaching.AT_LEAST_ONE),
}
