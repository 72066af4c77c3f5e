"""Five things that might happen in a match. Each has its exact chance, and a way to try it."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from classroom.exercises.questions.sample_turns import roll_turn, roll_turns
from classroom.odds.paths import chance_of, turn_points
from classroom.odds.scores import times_scored
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import a, counted, spoken

_SPELL = 12  # turns


class Event(NamedTuple):
    words: str
    chance: Fraction
    happens: Callable[[SeededRandom], bool]  # rolls dice, and never looks at the chance


def match_events(game: Game) -> dict[str, Event]:
    """Return the five events by letter. The letters say nothing about how likely they are."""
    turn, main, points = game.turn_word, chance_of(game, game.main), turn_points(game)
    never = next(score for score in range(1, max(points) + 2) if score not in points)
    over = max(points) // 10 * 10 + 10

    def scores(rng: SeededRandom) -> bool:
        return roll_turn(game, rng).count(game.main) > 0

    events = (
        Event(f"One {turn} brings {a(game.main)}", main, scores),
        Event("You win the toss", Fraction(1, 2), lambda rng: rng.below(2) == 0),
        Event(
            f"One {turn} scores under {over} points",
            points.between(0, over - 1),
            lambda rng: roll_turn(game, rng).points < over,
        ),
        Event(
            f"{counted(_SPELL, turn)} bring at least one {spoken(game.main)}",
            times_scored(game.lasting(_SPELL), game.main).at_least(1),
            lambda rng: any(it.count(game.main) for it in roll_turns(game, rng, _SPELL)),
        ),
        Event(
            f"One {turn} scores just {counted(never, 'point')}",
            points.chance(never),
            lambda rng: roll_turn(game, rng).points == never,
        ),
    )
    return dict(zip("ABCDE", events, strict=True))
