"""A team's final score, exactly.

A turn is a polynomial: the weight of scoring p points is the coefficient of x^p. Independent
turns multiply, so a match is a power of that polynomial.
"""

from collections import Counter
from functools import cache, lru_cache
from math import gcd

from classroom.common.errors import ClassroomError
from classroom.odds.distribution import Distribution
from classroom.odds.paths import turn_weights
from classroom.odds.polynomials import Weights, power, product
from classroom.rules.game import Game

MOST_WORK = 10**12  # with cards: kinds of turn × highest score × turns² × bits in a turn's chance


@lru_cache(maxsize=8)
def team_score(game: Game) -> Distribution:
    """The chance of each final score for one team, before overtime. Teams kick if they may."""
    clean, carded = turn_weights(game, game.opening)
    common = gcd(*clean.values(), *carded.values())
    turn, card = ({p: w // common for p, w in weights.items()} for weights in (clean, carded))
    if card:
        return Distribution(_with_cards(turn, card, game.match_turns))
    return Distribution(power(turn, game.match_turns))


def _with_cards(clean: Weights, carded: Weights, turns: int) -> Weights:
    """The weights of a match's scores, when a card makes a team miss its next turn.

    A card uses up two turns, so n turns are a clean turn and n − 1, or a card and n − 2.

    Any sequence with X(n) = P·X(n−1) + R·X(n−2) has X(2m+k) = V(m)·X(m+k) − (−R)^m·X(k), where
    V is the one that starts 2, P (Lucas's). So the number of turns can be halved again and again.
    """
    total = sum(clean.values()) + sum(carded.values())
    top = turns * max(*clean, *carded, 0)
    if (len(clean) + len(carded)) * top * turns**2 * total.bit_length() > MOST_WORK:
        raise ClassroomError(
            f"With cards, the exact odds of {turns} turns of this chart take too long to work "
            "out. Use fewer turns, fewer dice in a turn, or smaller points."
        )
    minus_r = {points: -weight * total for points, weight in carded.items()}
    last_turn = Counter(clean) + Counter(carded)  # on which a card lapses
    starts: dict[str, tuple[Weights, Weights]] = {"V": ({0: 2}, clean), "X": ({0: 1}, last_turn)}

    @cache
    def term(sequence: str, n: int) -> Weights:
        if n < 2:
            return starts[sequence][n]
        half, odd = divmod(n, 2)
        found = Counter(product(term("V", half), term(sequence, half + odd)))
        for points, weight in power(minus_r, half).items():
            for more, ways in starts[sequence][odd].items():
                found[points + more] -= weight * ways
        return found

    return term("X", turns)


def times_scored(game: Game, event: str) -> Distribution:
    """How often one team scores an event in a match: its tries, say."""
    return team_score(game.counting(event))
