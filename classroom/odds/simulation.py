"""Matches by the million. Real dice are rolled and read off the chart; no odds are consulted."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise
from numbers import Integral

import numpy as np
from numpy.typing import NDArray

from classroom.common.errors import ClassroomError, quoted
from classroom.rules.game import Game, Roll, every_throw
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.codes import read_code

MOST_TRIALS = 10_000_000
MOST_TURNS = 1_000_000_000  # both teams' turns, in all the matches together
_CARD = 1 << 14  # added to a turn's points, which the rules keep below this
_TABLE_DICE = 6  # the most dice whose every fall fits a 16-bit index
_CHUNK = 1 << 16  # turns rolled at a time: small enough to stay in the processor's cache

Points = NDArray[np.int16]
Throws = Callable[[Roll, int, NDArray[np.intp]], NDArray[np.intp]]


def play_matches(game: Game, matches: int, code: str | None = None) -> NDArray[np.int32]:
    """Final scores before overtime: a row for each match, a column for each team. Teams kick."""
    _check_how_many(matches, "matches", min(MOST_TRIALS, MOST_TURNS // (2 * game.match_turns)))
    rng = generator(code)
    scores = np.empty(2 * int(matches), np.int32)
    teams_at_once = max(_CHUNK // game.match_turns, 1024)
    for start in range(0, len(scores), teams_at_once):
        batch = scores[start : start + teams_at_once]
        turns = _roll(game, rng, game.match_turns * len(batch)).reshape(game.match_turns, -1)
        if game.has_cards:
            _serve_cards(turns)
        batch[:] = turns.sum(axis=0, dtype=np.int16)
    return scores.reshape(-1, 2)


def roll_turns(game: Game, turns: int, code: str | None = None) -> Points:
    """The points from each of many turns that are played."""
    _check_how_many(turns, "turns", MOST_TRIALS)
    return _roll(game, generator(code), int(turns)) % _CARD


def _check_how_many(trials: object, what: str, most: int) -> None:
    if isinstance(trials, bool) or not isinstance(trials, Integral) or not 1 <= int(trials) <= most:
        raise ClassroomError(
            f"Cannot play {quoted(trials)} {what}. Ask for a whole number from 1 to {most:,}."
        )


def generator(code: str | None) -> np.random.Generator:
    return np.random.default_rng(
        None if code is None else SeededRandom(read_code(code), "bulk").below(2**64)
    )


def _serve_cards(turns: Points) -> None:
    """Set the turn after each card to 0 and clear the card flags, changing the array."""
    for turn, following in pairwise(turns):
        following *= turn < _CARD
    turns &= _CARD - 1


def _roll(game: Game, rng: np.random.Generator, turns: int) -> Points:
    if _most_dice(game.opening) > _TABLE_DICE:
        return _walk(game, game.opening, np.arange(turns), partial(_fresh_throws, rng))
    table = _every_fall(game)
    return table.take(rng.integers(len(table), size=turns, dtype=np.uint16), mode="clip")


@lru_cache(maxsize=8)
def _every_fall(game: Game) -> Points:
    """The result of a turn for each way its dice can fall: 1,296 for rugby's four."""

    def digits(roll: Roll, dice_used: int, falls: NDArray[np.intp]) -> NDArray[np.intp]:
        return np.asarray(falls // 6**dice_used % roll.ways)

    results = _walk(game, game.opening, np.arange(6 ** _most_dice(game.opening)), digits)
    results.flags.writeable = False
    return results


def _fresh_throws(
    rng: np.random.Generator, roll: Roll, _dice_used: int, turns: NDArray[np.intp]
) -> NDArray[np.intp]:
    return rng.integers(roll.ways, size=len(turns), dtype=np.intp)


def _walk(
    game: Game, roll: Roll, turns: NDArray[np.intp], throws: Throws, dice_used: int = 0
) -> Points:
    """Follow many turns through the chart together, from this roll on."""
    line_of = {faces: n for n, line in enumerate(roll.outcomes) for faces in line.faces}
    lines = np.array([line_of[faces] for faces in every_throw(roll.dice)])
    reached = lines[throws(roll, dice_used, turns)]
    results = np.zeros(len(turns), np.int16)
    for number, line in enumerate(roll.outcomes):
        here = reached == number
        if line.then:
            results[here] = _walk(game, line.then[0], turns[here], throws, dice_used + roll.dice)
        results[here] += game.worth(line)
        if line.miss_turn:
            results[here] |= _CARD
    return results


def _most_dice(roll: Roll) -> int:
    follow_ups = (_most_dice(line.then[0]) for line in roll.outcomes if line.then)
    return roll.dice + max(follow_ups, default=0)
