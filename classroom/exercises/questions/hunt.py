"""Hunting for the ways to a score, or for the reason that there is none."""

from dataclasses import dataclass
from itertools import islice

from classroom.odds.ways import (
    Way,
    can_make,
    fits_in_match,
    possible_scores,
    scoring_values,
    ways_to,
)
from classroom.rules.game import Game
from classroom.rules.wording.words import counted, listed

_MOST_WAYS = 20_000  # looked at for one score


@dataclass(frozen=True)
class Hunt:
    game: Game
    score: int
    one_match: bool  # whether the score must fit in one match

    @property
    def values(self) -> tuple[int, ...]:
        return scoring_values(self.game)

    @property
    def possible(self) -> bool:
        if self.one_match:
            return self.score in possible_scores(self.game)
        return can_make(self.values, self.score)[-1]

    def allows(self, way: Way) -> bool:
        return sum(way) == self.score and (not self.one_match or fits_in_match(self.game, way))

    def count(self) -> int | None:
        """Return how many ways there are, or None if there are too many to go through."""
        ways = list(islice(ways_to(self.score, self.values), _MOST_WAYS))
        return sum(map(self.allows, ways)) if len(ways) < _MOST_WAYS else None

    def why_not(self) -> str:
        """Return the reason that an impossible score is impossible."""
        score, values, game = self.score, self.values, self.game
        if score < values[0]:
            return f"The smallest score is {values[0]}, and that is already more than {score}."
        if not can_make(values, score)[-1]:
            last = [value for value in values if value <= score]
            return (
                f"The last score would have to be {listed(last, 'or')}. That leaves "
                f"{listed((score - value for value in last), 'or')} to make first, "
                "which cannot be done either."
            )
        fewest = [0]
        for total in range(1, score + 1):
            before = (fewest[total - value] for value in values if value <= total)
            fewest.append(1 + min(before, default=score))
        turns = counted(game.match_turns, game.turn_word)
        if fewest[score] > game.match_turns:
            return f"It takes at least {counted(fewest[score], 'score')}, and a team has {turns}."
        return f"It can be made, but no way of making it takes up exactly {turns}."
