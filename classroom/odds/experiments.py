"""Things to try many times with dice, each beside its exact chances."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from classroom.odds.distribution import Distribution, Quantity
from classroom.odds.paths import chance_of, turn_points
from classroom.odds.polynomials import power
from classroom.odds.scores import team_score
from classroom.odds.simulation import generator, play_matches, roll_turns
from classroom.rules.game import Faces, Game
from classroom.rules.wording.words import capital, counted, plural, spoken

Values = NDArray[np.integer]


class Roller(Protocol):
    def __call__(self, trials: int, code: str | None = None) -> Values: ...


@dataclass(frozen=True)
class Experiment(Quantity):
    """A quantity with a `run` that simulates it by rolling dice, without using `exact`."""

    run: Roller
    turns_a_trial: int = 1

    @cached_property
    def key(self) -> str:
        """An id that is equal for two experiments whose results can be pooled."""
        return f"{self.measure} {hash(tuple(self.exact.items()))}"


def dice_total() -> Experiment:
    def run(trials: int, code: str | None = None) -> Values:
        return np.asarray(generator(code).integers(1, 7, (2, trials)).sum(axis=0))

    exact = Distribution(power(dict.fromkeys(range(1, 7), 1), 2))
    return Experiment("Total of two dice", "roll", exact, run)


def two_dice_event(name: str, throws: Collection[Faces]) -> Experiment:
    def run(trials: int, code: str | None = None) -> Values:
        first, second = generator(code).integers(1, 7, (2, trials))
        return np.isin(10 * first + second, [10 * a + b for a, b in throws]).astype(np.int8)

    exact = Distribution({0: 36 - len(throws), 1: len(throws)})
    return Experiment(
        f"{name} or not", "roll", exact, run, names={0: f"Not {name.lower()}", 1: name}
    )


def main_event(game: Game) -> Experiment:
    chance, counting = chance_of(game, game.main), game.counting(game.main)
    return Experiment(
        f"{capital(spoken(game.main))} or not",
        game.turn_word,
        Distribution({0: chance.denominator - chance.numerator, 1: chance.numerator}),
        lambda trials, code=None: roll_turns(counting, trials, code).clip(max=1),
        names={0: f"No {spoken(game.main)}", 1: capital(spoken(game.main))},
    )


def points_a_turn(game: Game) -> Experiment:
    word = game.turn_word
    return Experiment(f"Points from one {word}", word, turn_points(game), partial(roll_turns, game))


def final_score(game: Game) -> Experiment:
    overtime = ", before overtime" if game.overtime else ""
    return _team_total(game, f"The first team's final score{overtime}", "match")


def draws(game: Game) -> Experiment:
    def run(trials: int, code: str | None = None) -> Values:
        scores = play_matches(game, trials, code)
        return np.asarray(scores[:, 0] == scores[:, 1], np.int8)

    level, work = team_score(game).level, 2 * game.match_turns
    exact = Distribution({0: level.denominator - level.numerator, 1: level.numerator})
    measure = f"Level after {counted(game.match_turns, game.turn_word)} each"
    return Experiment(measure, "match", exact, run, work, names={0: "Not level", 1: "Level"})


def main_events_a_match(game: Game) -> Experiment:
    measure = f"The first team's {plural(game.main)} in a match"
    return _team_total(game.counting(game.main), measure, "match")


def main_events_in(game: Game, turns: int) -> Experiment:
    measure = f"{capital(plural(game.main))} in {counted(turns, game.turn_word)}"
    return _team_total(game.counting(game.main).lasting(turns), measure, "trial")


def _team_total(game: Game, measure: str, trial: str) -> Experiment:
    def run(trials: int, code: str | None = None) -> Values:
        return play_matches(game, trials, code)[:, 0]

    return Experiment(measure, trial, team_score(game), run, turns_a_trial=2 * game.match_turns)
