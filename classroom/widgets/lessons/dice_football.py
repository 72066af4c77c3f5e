"""Lesson 6: a box score, and the chance of at least one."""

from functools import partial

from classroom import experiments
from classroom.exercises.sheets.dice_football import other_event, run_length
from classroom.rules.game import Game
from classroom.rules.words import a, counted
from classroom.widgets.dice_grid import DiceGrid
from classroom.widgets.kit import Panel
from classroom.widgets.lesson import Parts
from classroom.widgets.pool import Pool
from classroom.widgets.reveal import tell
from classroom.widgets.scoreboard import Scoreboard
from classroom.widgets.trials import Trials

_NAME = "dice-football"


def _chances(game: Game) -> Panel:
    events = [event for event in (game.main, other_event(game)) if event]
    questions = (f"What is the chance of {a(e)} in one {game.turn_word}?" for e in events)
    return tell(_NAME, "The chances", game, *questions)


def _pool(game: Game) -> Panel:
    chance = experiments.main_events_in(game, run_length(game)).exact.at_least(1)
    return Pool(f"{_NAME}-{game.fingerprint}", f"sets with {a(game.main)}", "set", 8, chance)


def _experiment(game: Game) -> Panel:
    return Trials(experiments.main_events_in(game, run_length(game)))


def _at_least_one(game: Game) -> Panel:
    turns, main = counted(run_length(game), game.turn_word), a(game.main)
    question = f"What is the chance of {main} at least once in {turns}?"
    return tell(_NAME, "At least one", game, question)


PARTS: Parts = {
    "match": partial(Scoreboard, place=_NAME),
    "grid": DiceGrid,
    "chances": _chances,
    "pool": _pool,
    "experiment": _experiment,
    "at-least-one": _at_least_one,
}
