"""The exact chance of winning from any position, worked backwards from full time."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import product
from math import lcm

from classroom.errors import ClassroomError
from classroom.odds.paths import paths
from classroom.odds.ways import scoring_values
from classroom.rules.game import Game, Roll
from classroom.rules.match import OVERTIME_DIE, Choice, Match, Toss

BEST = "best"  # a plan is this, or the key of the roll to choose whenever it is offered
MOST_TURNS = 40
MOST_POSITIONS = 20_000  # turns × highest score

Cards = tuple[bool, bool]
Wins = tuple[int, int]  # for each team, out of Outlook._certain
NO_CARDS: Cards = (False, False)


class Outlook:
    """Both teams' chances under a plan each. What is left over is the chance of a draw."""

    def __init__(self, game: Game, plans: Sequence[str] = (BEST, BEST), first: int = 0) -> None:
        if not can_look_ahead(game):
            raise ClassroomError(
                f"The chance of winning needs at most {MOST_TURNS} turns a team, and turns × "
                f"highest score at most {MOST_POSITIONS:,}. Choose a shorter game."
            )
        self._game, self._plans, self._first = game, tuple(plans), first
        # So large a unit keeps every division below exact, and whole numbers are quick.
        turn = lcm(*(path.out_of for path in paths(game.opening, every_choice=True)))
        self._overtime = self._overtime_start()
        self._certain: int = turn ** (2 * game.match_turns) * self._overtime.denominator
        self._teams = [game.slot(index, first)[1] for index in range(2 * game.match_turns)]
        most = max(scoring_values(game))
        self._to_come = [  # the most that each team can still score, from each turn on
            (most * self._teams[index:].count(0), most * self._teams[index:].count(1))
            for index in range(len(self._teams) + 1)
        ]
        self._before = cache(self._before_turn)
        self._during = cache(self._during_turn)
        self._rolls = {roll.key: roll for roll in game.rolls}
        self._work_backwards()

    def at_start(self) -> tuple[Fraction, Fraction]:
        return self._chances(self._before(0, 0, NO_CARDS))

    def before_toss(self) -> tuple[Fraction, Fraction]:
        """The chances before anyone knows who starts."""
        here = self.at_start()
        if not self._game.toss:
            return here
        there = here[::-1] if self._plans[0] == self._plans[1] else self._other_start.at_start()
        return (here[0] + there[0]) / 2, (here[1] + there[1]) / 2

    @cached_property
    def _other_start(self) -> "Outlook":
        return Outlook(self._game, self._plans, 1 - self._first)

    def after_choosing(self, roll: Roll, index: int, lead: int) -> Fraction:
        """The chance for the team taking turn `index`, `lead` ahead, if it takes this roll."""
        team = self._teams[index]
        wins = self._during(roll.key, index, -lead if team else lead, NO_CARDS)
        return self._chances(wins)[team]

    def now(self, match: Match) -> tuple[Fraction, Fraction]:
        lead = match.score[0] - match.score[1]
        awaiting = match.awaiting
        if awaiting is None:
            return Fraction(lead > 0), Fraction(lead < 0)
        if isinstance(awaiting, Toss):
            return self.before_toss()
        if match.first != self._first:
            return self._other_start.now(match)
        if awaiting is OVERTIME_DIE:
            return self._overtime, 1 - self._overtime
        rolls = awaiting.rolls if isinstance(awaiting, Choice) else (awaiting,)
        if match.period == self._game.periods:
            scores = self._scores_in_overtime(rolls, match.team)
            wins = scores + (1 - scores) * (1 - self.first_in_overtime(1 - match.team))
            return (1 - wins, wins) if match.team else (wins, 1 - wins)
        index = len(match.turns) - match.mid_turn
        cards = (match.carded(0), match.carded(1))
        return self._chances(self._chosen(rolls, index, lead, cards))

    def first_in_overtime(self, team: int) -> Fraction:
        """The chance that a team wins overtime when it is about to roll."""
        mine, theirs = (self._scores_in_overtime([self._game.opening], t) for t in (team, 1 - team))
        ends = 1 - (1 - mine) * (1 - theirs)
        return mine / ends if ends else Fraction(1, 2)  # two plans that never score are level

    def _work_backwards(self) -> None:
        """Fill in the late positions first, so that no question has to recurse far."""
        states = (False, True) if self._game.has_cards else (False,)
        whole = self._to_come[0][0]
        for index in range(len(self._teams) - 1, 0, -4):
            first, second = self._to_come[index]
            leads = range(-min(first, whole - second), min(second, whole - first) + 1)
            for lead, one, other in product(leads, states, states):
                self._before(index, lead, (one, other))

    def _overtime_start(self) -> Fraction:
        return (self.first_in_overtime(0) + 1 - self.first_in_overtime(1)) / 2

    def _scores_in_overtime(self, rolls: Sequence[Roll], team: int) -> Fraction:
        return max(
            sum(
                Fraction(len(line.faces), roll.ways)
                * (1 if self._game.worth(line) else self._scores_in_overtime(line.then, team))
                for line in roll.outcomes
                if line.then or self._game.worth(line)
            )
            or Fraction()
            for roll in self._allowed(rolls, team)
        )

    def _allowed(self, rolls: Sequence[Roll], team: int) -> Sequence[Roll]:
        plan = self._plans[team]
        return rolls if plan == BEST else [roll for roll in rolls if roll.key == plan] or rolls[:1]

    def _before_turn(self, index: int, lead: int, cards: Cards) -> Wins:
        first, second = self._to_come[index]
        if not -first <= lead <= second:
            return (self._certain, 0) if lead > 0 else (0, self._certain)
        if index == len(self._teams):
            share = int(self._overtime * self._certain)
            return (share, self._certain - share) if self._game.overtime else (0, 0)
        team = self._teams[index]
        if cards[team]:
            return self._before(index + 1, lead, _with(cards, team, False))
        return self._during_turn(self._game.opening.key, index, lead, cards)

    def _during_turn(self, key: str, index: int, lead: int, cards: Cards) -> Wins:
        roll, team = self._rolls[key], self._teams[index]
        first = second = 0
        for line in roll.outcomes:
            new_lead = lead + self._game.worth(line) * (-1 if team else 1)
            new_cards = _with(cards, team, True) if line.miss_turn else cards
            if line.then:
                wins = self._chosen(line.then, index, new_lead, new_cards)
            else:
                wins = self._before(index + 1, new_lead, new_cards)
            first += len(line.faces) * wins[0]
            second += len(line.faces) * wins[1]
        return first // roll.ways, second // roll.ways

    def _chosen(self, rolls: Sequence[Roll], index: int, lead: int, cards: Cards) -> Wins:
        team = self._teams[index]
        options = [
            self._during(roll.key, index, lead, cards) for roll in self._allowed(rolls, team)
        ]
        return max(options, key=lambda wins: (wins[team], -wins[1 - team]))

    def _chances(self, wins: Wins) -> tuple[Fraction, Fraction]:
        return Fraction(wins[0], self._certain), Fraction(wins[1], self._certain)


def can_look_ahead(game: Game) -> bool:
    positions = game.match_turns**2 * max(scoring_values(game))
    return game.match_turns <= MOST_TURNS and positions <= MOST_POSITIONS


@lru_cache(maxsize=4)
def best_play(game: Game, first: int = 0) -> Outlook:
    """The outlook when both teams always choose what wins most often."""
    return Outlook(game, first=first)


def _with(cards: Cards, team: int, carded: bool) -> Cards:
    return (cards[0], carded) if team else (carded, cards[1])
