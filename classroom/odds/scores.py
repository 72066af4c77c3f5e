"""A team's final score, exactly.

A turn is a polynomial: the weight of scoring p points is the coefficient of x^p. Independent
turns multiply, so a match is a power of that polynomial.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import gcd

from classroom.odds.distribution import Distribution
from classroom.odds.paths import turn_weights
from classroom.rules.game import Game


@lru_cache(maxsize=8)
def team_score(game: Game) -> Distribution:
    """The chance of each final score for one team, before overtime. Teams kick if they may."""
    clean, carded = turn_weights(game, game.opening)
    common = gcd(*clean.values(), *carded.values())
    turn, card = ({p: w // common for p, w in weights.items()} for weights in (clean, carded))
    if card:
        return Distribution(dict(enumerate(_with_cards(turn, card, game.match_turns))))
    return Distribution(power(turn, game.match_turns))


def power(weights: Mapping[int, int], times: int) -> dict[int, int]:
    """A polynomial to a power, by J. C. P. Miller's recurrence: one pass, not one for each turn.

    With Q = P^n, comparing coefficients in P·Q′ = n·P′·Q gives each from the ones before it.

    >>> power({0: 1, 1: 1}, 3)
    {0: 1, 1: 3, 2: 3, 3: 1}
    """
    least = min(weights)
    first = weights[least]
    terms = sorted((points - least, weight) for points, weight in weights.items() if points > least)
    result = [first**times]
    for k in range(1, (max(weights) - least) * times + 1):
        total = 0
        for points, weight in terms:
            if points > k:
                break
            total += ((times + 1) * points - k) * weight * result[k - points]
        result.append(total // (k * first))
    return dict(enumerate(result, least * times))


def _with_cards(clean: Mapping[int, int], carded: Mapping[int, int], turns: int) -> list[int]:
    """A card uses up two turns, so n turns are a clean turn and n − 1, or a card and n − 2."""
    total = sum(clean.values()) + sum(carded.values())
    most = max(*clean, *carded, 0)
    shorter, scores = [1], [1]
    for played in range(turns):
        lost_turn = total if played else 1  # on the last turn of all, a card lapses
        longer = [0] * (len(scores) + most)
        for weights, rest, scale in ((clean, scores, 1), (carded, shorter, lost_turn)):
            for points, weight in weights.items():
                factor, end = weight * scale, points + len(rest)
                pairs = zip(longer[points:end], rest, strict=True)
                longer[points:end] = [so_far + factor * ways for so_far, ways in pairs]
        shorter, scores = scores, longer
    return scores


def times_scored(game: Game, event: str) -> Distribution:
    """How often one team scores an event in a match: its tries, say."""
    return team_score(game.counting(event))
