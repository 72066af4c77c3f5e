"""Lesson 3: the 36 ways."""

from functools import partial

from classroom import experiments
from classroom.lessons.two_dice import teaching
from classroom.pictures.charts import roll_chart
from classroom.pictures.markup import figure
from classroom.widgets.dice_grid import DiceGrid
from classroom.widgets.kit import Panel, html, row
from classroom.widgets.pool import Pool
from classroom.widgets.reveal import Reveal
from classroom.widgets.stage import Screens, Stage
from classroom.widgets.trials import Trials


def _pool(stage: Stage) -> Panel:
    return Pool(stage, "sevens", "roll", 36, experiments.dice_total().exact[7], any_game=True)


def _totals(stage: Stage) -> Panel:
    return Trials(experiments.dice_total(), lines=partial(teaching.GRID.lines, stage.game))


def _chart(stage: Stage) -> Panel:
    game, panel = stage.game, Panel()
    reveal = Reveal(partial(teaching.FRACTIONS.lines, game))
    chart = html(figure(roll_chart(game, game.opening)), "charts")
    panel.lay_out(row(chart, reveal.view, look="split"))
    return panel


SCREENS: Screens = {
    "pool": _pool,
    "totals": _totals,
    "grid": lambda stage: DiceGrid(stage.game),
    "chart": _chart,
}
