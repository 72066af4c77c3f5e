"""Two dice: the 36 ways that they can fall."""

from fractions import Fraction
from functools import partial

from classroom.exercises.questions.polls import Guess
from classroom.exercises.questions.working import equals
from classroom.figures.charts import brief_chart
from classroom.figures.dice import grid
from classroom.figures.emblems import squares
from classroom.lessons.two_dice.spaces import WAYS, making
from classroom.odds import experiments
from classroom.odds.paths import Step
from classroom.odds.procedures import two_dice
from classroom.rules.game import Game
from classroom.rules.wording.words import (
    throws_name,
)
from classroom.script.blanks import Blanks
from classroom.script.dice_grid import DiceGrid
from classroom.script.screens import (
    Screens,
    Slide,
    picture,
)
from classroom.script.tools import (
    Pool,
)
from classroom.script.trials import Trials

_TOTALS = range(2, 13)


def _pool(_game: Game, _code: str, *, reveal: bool = True) -> Pool:
    chance, sevens = Fraction(len(making(7)), WAYS), two_dice(lambda throw: sum(throw) == 7)
    return Pool("sevens", "roll", 36, chance, sevens, reveal=reveal)


def _totals(_game: Game, code: str) -> Trials:
    best = max(_TOTALS, key=lambda total: len(making(total)))
    answer = [
        f"{best} comes most. It has {len(making(best))} of the {WAYS} outcomes.",
        f"Outcomes for 2 to 12: {', '.join(str(len(making(total))) for total in _TOTALS)}.",
    ]
    return Trials(code, experiments.dice_total(), answers=[answer])


def _chart(game: Game, _code: str) -> Slide:
    steps = [Step(game.opening, outcome) for outcome in game.opening.outcomes]
    answer = [
        f"{step.outcome.name} ({throws_name(step.roll, step.outcome)}): "
        f"{equals(str(step), step.chance)}."
        for step in steps
    ]
    return Slide(figures=[brief_chart(game, pictures=True)], answer=answer)


SCREENS: Screens = {
    "warm-up": picture(squares(_TOTALS), Guess(min(_TOTALS), max(_TOTALS))),
    "tally": partial(_pool, reveal=False),
    "shape": lambda game, code: Trials(code, experiments.dice_total(), answers=None),
    "sample-space": lambda game, code: Slide(
        figures=[grid(totals=False)], for_plan=[grid(cell=27)]
    ),
    "grid": lambda game, code: DiceGrid(game, clicked=("12", "11", "7")),
    "totals": _totals,
    "pool": _pool,
    "chart": _chart,
    "method": picture(grid(making(4))),
    "fair-race": picture(squares(_TOTALS)),
}
BLANKS: Blanks = {}
