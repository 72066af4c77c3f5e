"""Targets for a chart of one's own. Each is checked exactly, and comes with a way to hit it."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from classroom.exercises.questions.totals import fewest_totals, ways_of
from classroom.odds.paths import chance_of, turn_points
from classroom.rules.game import Game
from classroom.rules.wording.words import a, capital, counted, listed, plural


@dataclass(frozen=True)
class Plan:
    """A chart for two dice with one scoring line."""

    totals: tuple[int, ...]
    faces: int = 6  # of a follow-up die that score. With all six there is no need to roll it.
    points: int | None = None  # for the main score, if that matters

    @classmethod
    def for_chance(cls, chance: Fraction) -> "Plan":
        faces = next(n for n in range(6, 0, -1) if (chance * 216 / n).denominator == 1)
        return cls(fewest_totals(range(2, 13))[int(chance * 216 / faces)], faces)

    @property
    def working(self) -> str:
        follow_up = f" × {self.faces}/6" if self.faces < 6 else ""
        points = f" × {self.points}" if self.points else ""
        return f"{ways_of(self.totals)}/36{follow_up}{points}"

    def __str__(self) -> str:
        totals = listed(self.totals, "or")
        words = f"{totals}, then {at_least(self.faces)}" if self.faces < 6 else totals
        worth = f", for {counted(self.points, 'point')}" if self.points else ""
        return f"score on {words}{worth}: {self.working}"


@dataclass(frozen=True)
class Target:
    key: str  # never changes: a saved design lists the targets that it has hit
    text: str
    value: Fraction
    measure: Callable[[Game], Fraction]
    plan: Plan
    hint: str


def at_least(faces: int) -> str:
    """Return what one die must show, if this many of its faces will do."""
    return "a 6" if faces == 1 else f"{7 - faces} or more"


def one_time_in(game: Game, times: int) -> str:
    return f"{a(game.main)} one time in {times}"


@lru_cache(maxsize=8)
def targets(game: Game) -> tuple[Target, ...]:
    """Return the targets in this game's words, easiest first."""

    def main_score(times: int, hint: str) -> Target:
        value = Fraction(1, times)
        return Target(
            f"one-in-{times}",
            capital(one_time_in(game, times)),
            value,
            lambda design: chance_of(design, game.main),
            Plan.for_chance(value),
            hint,
        )

    return (
        main_score(6, "Two dice fall in 36 ways. How many of them must score?"),
        main_score(4, "How many ways is a quarter of 36?"),
        Target(
            "half-score",
            f"Half of all {plural(game.turn_word)} score",
            Fraction(1, 2),
            lambda design: turn_points(design).at_least(1),
            Plan.for_chance(Fraction(1, 2)),
            "Any points count. A follow-up roll that fails does not.",
        ),
        Target(
            "one-point",
            f"1 point {a(game.turn_word)}, on average",
            Fraction(1),
            lambda design: turn_points(design).mean,
            Plan((7,), points=6),
            "Change the points as well. A rare score can be a big one.",
        ),
        main_score(8, "8 does not go into 36. Use a follow-up roll: 1/8 is half of 1/4."),
        main_score(27, "Use a follow-up roll. 1/27 is a third of what?"),
    )
