"""Lesson 3: the 36 ways."""

from classroom import experiments
from classroom.pictures.charts import roll_chart
from classroom.rules.game import Game
from classroom.widgets.dice_grid import DiceGrid
from classroom.widgets.kit import Panel, html, row
from classroom.widgets.lesson import Parts
from classroom.widgets.markup import figure
from classroom.widgets.pool import Pool
from classroom.widgets.reveal import Reveal, revealed
from classroom.widgets.trials import Trials


def _pool(_game: Game) -> Panel:
    return Pool("two-dice", "sevens", "roll", 36, experiments.dice_total().exact[7])


def _totals(game: Game) -> Panel:
    return Trials(experiments.dice_total(), lines=revealed("two-dice", "The grid", game))


def _chart(game: Game) -> Panel:
    panel = Panel()
    reveal = Reveal(revealed("two-dice", "The chart as fractions", game))
    chart = html(figure(roll_chart(game, game.opening)), "charts")
    panel.lay_out(row(chart, reveal.view, look="split"))
    return panel


PARTS: Parts = {"pool": _pool, "totals": _totals, "grid": DiceGrid, "chart": _chart}
