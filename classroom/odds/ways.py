"""Which scores can be made, and in how many ways. Every legal choice counts here."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from math import gcd

from classroom.odds.paths import paths
from classroom.rules.game import Game

Way = tuple[int, ...]  # the scoring turns, largest first


def scoring_values(game: Game) -> tuple[int, ...]:
    """What a turn that scores can be worth: 3, 5 and 7 in rugby."""
    return tuple(sorted({points for points, _ in _turns(game)} - {0}))


@lru_cache(maxsize=8)
def _turns(game: Game) -> frozenset[tuple[int, bool]]:
    """Each distinct result of a turn: its points, and whether the next turn is missed."""
    every = paths(game.opening, every_choice=True)
    return frozenset((path.points(game), path.carded) for path in every)


def possible_scores(game: Game) -> list[int]:
    """The scores that a team can have at the end of a match, before overtime."""
    turns = _turns(game)
    shorter = scores = 1  # bit s is set when s can be scored
    for _ in range(game.match_turns):
        longer = 0
        for points, carded in turns:
            longer |= (shorter if carded else scores) << points
        shorter, scores = scores, longer
    return [score for score in range(scores.bit_length()) if scores >> score & 1]


def impossible_scores(game: Game) -> list[int]:
    """The scores below the highest that a team cannot end on."""
    possible = possible_scores(game)
    return sorted(set(range(possible[-1])) - set(possible))


def can_make(values: Sequence[int], up_to: int) -> list[bool]:
    """For each score from 0, whether these values add up to it when there is no limit on turns."""
    return [ways > 0 for ways in count_ways(values, up_to)]


def last_gap(values: Sequence[int]) -> int | None:
    """The highest score that cannot be made: 0 if there is none, None if gaps go on for ever.

    >>> last_gap([3, 5, 7]), last_gap([1, 4]), last_gap([2, 6])
    (4, 0, None)
    """
    if gcd(*values) > 1:
        return None
    # For each remainder on dividing by the least value, the first score that leaves it.
    least, queue = min(values), [0]
    first: dict[int, int] = {}
    while len(first) < least:
        score = heappop(queue)
        if score % least not in first:
            first[score % least] = score
            for value in values:
                heappush(queue, score + value)
    return max(max(first.values()) - least, 0)


def ways_to(score: int, values: Sequence[int]) -> Iterator[Way]:
    """Each way to make a score, whatever the order, the largest values first.

    >>> list(ways_to(15, [3, 5, 7]))
    [(7, 5, 3), (5, 5, 5), (3, 3, 3, 3, 3)]
    """
    ordered = sorted(values)
    # Knowing what the smaller values can make keeps the search out of dead ends.
    smaller_make = [can_make(ordered[:kinds], score) for kinds in range(len(ordered))]

    def extend(left: int, kinds: int) -> Iterator[Way]:
        if not left:
            yield ()
            return
        value = ordered[kinds - 1]
        for times in range(left // value, -1, -1):
            if smaller_make[kinds - 1][rest := left - times * value]:
                yield from ((value,) * times + way for way in extend(rest, kinds - 1))

    return extend(score, len(ordered))


def count_ways(values: Sequence[int], up_to: int) -> list[int]:
    """How many ways there are to each score from 0."""
    ways = [1] + [0] * up_to
    for value in values:
        for score in range(value, up_to + 1):
            ways[score] += ways[score - value]
    return ways


def fits_in_match(game: Game, way: Way) -> bool:
    """Whether one match has room for these scoring turns, and a way to fill the rest."""
    turns = _turns(game)
    if any((value, False) not in turns and (value, True) not in turns for value in way):
        return False
    # Each turn takes one place, or two with a card. The last card of a match may lapse.
    least = sum(1 if (value, False) in turns else 2 for value in way)
    most = sum(2 if (value, True) in turns else 1 for value in way)
    shortest = least - 1 if least > len(way) else least
    can_fill = (0, False) in turns or (0, True) in turns
    return shortest <= game.match_turns and (can_fill or game.match_turns <= most)
