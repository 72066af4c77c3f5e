"""Lesson 3: the 36 ways."""

from functools import partial

from classroom.figures.dice import grid
from classroom.figures.emblems import squares
from classroom.lessons.two_dice import teaching
from classroom.lessons.two_dice.edition_1 import making
from classroom.odds import experiments
from classroom.widgets.dice_grid import DiceGrid
from classroom.widgets.panel import Panel
from classroom.widgets.pool import Pool
from classroom.widgets.slides import opening_chart, tell
from classroom.widgets.stage import Screens, Stage
from classroom.widgets.trials import Trials


def _pool(stage: Stage, *, reveal: bool = True) -> Panel:
    chance = experiments.dice_total().exact[7]
    return Pool(stage, "sevens", "roll", 36, chance, any_game=True, reveal=reveal)


def _totals(stage: Stage, *, reveal: bool = True) -> Panel:
    lines = [partial(teaching.GRID.lines, stage.game)]
    return Trials(stage, experiments.dice_total(), lines=lines, reveal=reveal)


SCREENS: Screens = {
    "warm-up": tell(teaching.pick_a_total, draw=lambda game: squares(range(2, 13))),
    "tally": partial(_pool, reveal=False),
    "shape": partial(_totals, reveal=False),
    "sample-space": tell(teaching.fill_it_in, draw=lambda game: grid(totals=False)),
    "grid": lambda stage: DiceGrid(stage.game, stage.notes, on_slides=("12", "11", "7")),
    "totals": _totals,
    "pool": _pool,
    "chart": tell(
        lambda game: ["What is the probability of each row?"], teaching.FRACTIONS, opening_chart
    ),
    "method": tell(teaching.method, draw=lambda game: grid(making(4))),
    "fair-race": tell(teaching.fair_race, draw=lambda game: squares(range(2, 13))),
}
