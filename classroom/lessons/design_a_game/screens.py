"""Design a game: change a chart to hit a target; predict, then test."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from classroom.exercises.questions.targets import Target, targets
from classroom.exercises.questions.totals import throws_of, ways_of
from classroom.exercises.questions.working import plus
from classroom.figures.dice import grid
from classroom.figures.emblems import squares
from classroom.figures.figures import table
from classroom.figures.numbers import bars
from classroom.lessons.design_a_game.edition_2 import RIVALS
from classroom.odds.paths import chance_of, routes
from classroom.odds.procedures import reported
from classroom.odds.spread import ordinary
from classroom.rules.game import Game, Outcome
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import (
    a,
    capital,
    counted,
    listed,
    plural,
)
from classroom.script.blanks import Blanks
from classroom.script.screens import (
    Activity,
    Button,
    InOrder,
    Move,
    Position,
    Screens,
    Slide,
    next_stop,
    picture,
)
from classroom.script.tools import (
    EditChart,
    Pool,
)

_TURNS = 36  # for each pair
_CLICKED = (36, 360)  # rolls that the clicker stops at


@dataclass
class Race(Activity):
    """Two charts read against the same dice. Reveal lights each one's outcomes."""

    code: str
    css = "race"

    def after(self, moves: Sequence[Move]) -> Position:
        rng, rolls = SeededRandom(self.code, "race"), sum(move.value for move in moves)
        totals = Counter(sum(rng.dice(2)) for _ in range(rolls))
        scored = {name: sum(totals[it] for it in its) for name, its in RIVALS.items()}
        rules = " ".join(f"{name} scores on {listed(its, 'or')}." for name, its in RIVALS.items())
        result = (
            f"In {counted(rolls, 'roll')}: {listed(map('{} {}'.format, scored, scored.values()))}."
        )
        answer = [
            f"{name}: {plus(ways_of([total]) for total in its)} = {ways_of(its)} outcomes, "
            f"so the probability is {ways_of(its)}/36."
            for name, its in RIVALS.items()
        ]
        slide = Slide(
            [rules, result] if rolls else [rules],
            [bars(scored)] if rolls else [squares(its, its, 3) for its in RIVALS.values()],
            answer=answer,
            solved=[grid(throws_of(its)) for its in RIVALS.values()],
        )
        buttons = [Button(f"Roll {n}", Move("roll", n), main=True, repeats=True) for n in _CLICKED]
        stop = next_stop(_CLICKED, rolls)
        return Position(
            slide,
            controls=[buttons],
            next_move=Move("roll", stop - rolls) if stop else None,
            answer_due=stop is None,
        )


def _pairs_target(game: Game) -> Target:
    """The class hits the first target together, in the editor. Pairs take the second."""
    return targets(game)[1]


def _pool(game: Game, _code: str) -> Pool:
    chance, own = _pairs_target(game).value, reported(f"Did your chart give {a(game.main)}?")
    return Pool(plural(game.main), game.turn_word, _TURNS, chance, own, game=game)


def _targets(game: Game, _code: str) -> InOrder:
    header = "Target", "One way to hit it"
    solved = table(header, ((it.text, capital(str(it.plan))) for it in targets(game)))
    hidden = table(header, ((it.text, "?") for it in targets(game)))
    slide = Slide(
        figures=[hidden],
        solved=[solved],
        for_plan=[f"{text}. {plan}." for text, plan in solved.rows],
    )
    return InOrder(slide, css="targets", layout="above")


def _one_more_total(game: Game) -> str:
    """The totals that hit the first target if they give the main score too."""

    def moved(total: int) -> Fraction:
        lines = (game.opening.lines[throw] for throw in throws_of([total]))
        before = sum(_chance_after(line, game.main) for line in lines)
        return chance_of(game, game.main) + Fraction(ways_of([total]) - before, 36)

    target = targets(game)[0]
    totals = [it for it in range(2, 13) if game.opening.dice == 2 and moved(it) == target.value]
    if totals:
        return f"Letting {listed(totals, 'or')} give {a(game.main)} too hits the target."
    return f"One way is to clear the chart, and {target.plan}."


def _chance_after(line: Outcome, event: str) -> Fraction:
    if event in line.scores:
        return Fraction(1)
    return sum((it.chance for roll in line.then[:1] for it in routes(roll, event)), Fraction())


SCREENS: Screens = {
    "race": lambda game, code: Race(code),
    "editor": lambda game, code: EditChart(game),
    "brief": picture(grid()),
    "pool": _pool,
    "targets": _targets,
    "method": picture(grid(throws_of((4, 10)))),
}
BLANKS: Blanks = {
    "first target": lambda game: targets(game)[0].text.lower(),
    "ways to the first target": _one_more_total,
    "second target": lambda game: _pairs_target(game).text.lower(),
    "turns to roll": lambda game: counted(_TURNS, game.turn_word),
    "expected count": lambda game: _TURNS * _pairs_target(game).value,
    "no surprise": lambda game: "{} to {}".format(*ordinary(_pairs_target(game).value, _TURNS)),
}
