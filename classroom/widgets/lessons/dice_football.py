"""Lesson 6: a box score, and the chance of at least one."""

from functools import partial

from classroom import experiments
from classroom.exercises.sheets.dice_football import run_length
from classroom.rules.game import Game
from classroom.rules.words import a
from classroom.widgets.dice_grid import DiceGrid
from classroom.widgets.kit import Panel
from classroom.widgets.lesson import Parts
from classroom.widgets.pool import Pool
from classroom.widgets.reveal import tell
from classroom.widgets.scoreboard import Scoreboard
from classroom.widgets.trials import Trials

_NAME = "dice-football"


def _pool(game: Game) -> Panel:
    chance = experiments.main_events_in(game, run_length(game)).exact.at_least(1)
    return Pool(f"{_NAME}-{game.fingerprint}", f"sets with {a(game.main)}", "set", 8, chance)


def _experiment(game: Game) -> Panel:
    return Trials(experiments.main_events_in(game, run_length(game)))


PARTS: Parts = {
    "match": partial(Scoreboard, place=_NAME),
    "grid": DiceGrid,
    "chances": tell(_NAME, "chances", "The chances"),
    "pool": _pool,
    "experiment": _experiment,
    "at-least-one": tell(_NAME, "at-least-one", "At least one"),
}
