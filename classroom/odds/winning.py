"""The exact chance of winning from any position, worked backwards from full time."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from math import lcm
from operator import mul

from classroom.common.errors import ClassroomError
from classroom.odds.paths import paths
from classroom.odds.scores import team_score
from classroom.odds.ways import scoring_values
from classroom.rules.game import Game, Outcome, Roll
from classroom.rules.match import OVERTIME_DIE, Choice, Match, Toss

BEST = "best"  # a plan is this, or the key of the roll to choose whenever it is offered
HEAD_START = 10  # the most that a question may suppose a team to be ahead or behind
MOST_TURNS = 40
MOST_POSITIONS = 20_000  # turns × highest score

Cards = tuple[bool, bool]
Row = list[list[int]]  # for each team, its wins at each of a range of the first team's leads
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
        self._turn_ways = lcm(*(path.out_of for path in paths(game.opening, every_choice=True)))
        self._overtime = _wins_overtime(game, plans)
        self._teams = [game.slot(index, first)[1] for index in range(2 * game.match_turns)]
        most = max(scoring_values(game))
        self._to_come = [  # the most that each team can still score, from each turn on
            (most * self._teams[index:].count(0), most * self._teams[index:].count(1))
            for index in range(len(self._teams) + 1)
        ]
        self._kinds = {roll.key: _kinds(game, roll) for roll in game.rolls}
        self._rows: dict[tuple[int, tuple[bool, ...]], tuple[range, Row]] = {}
        self._work_backwards()

    def at_start(self) -> tuple[Fraction, Fraction]:
        return self._chances([self._game.opening], 0, 0, NO_CARDS)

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
        if abs(lead) > HEAD_START:
            raise ValueError(lead)
        return self._chances([roll], index, -lead if team else lead, NO_CARDS)[team]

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
            scores = _scores_in_overtime(self._game, rolls, self._plans[match.team])
            wins = scores + (1 - scores) * (1 - self.first_in_overtime(1 - match.team))
            return (1 - wins, wins) if match.team else (wins, 1 - wins)
        index = match.turns_finished
        cards = (match.carded(0), match.carded(1))
        return self._chances(rolls, index, lead, cards)

    def first_in_overtime(self, team: int) -> Fraction:
        """The chance that a team wins overtime when it is about to roll."""
        return _first_in_overtime(self._game, self._plans[team], self._plans[1 - team])

    def _work_backwards(self) -> None:
        states = (False, True) if self._game.has_cards else (False,)
        whole = self._to_come[0][0] + HEAD_START
        for index in range(len(self._teams), -1, -1):
            first, second = self._to_come[index]
            leads = range(-min(first, whole - second), min(second, whole - first) + 1)
            for cards in product(states, states):
                row = self._turn(index, leads, (cards[0], cards[1]))
                scaled = [[ways * self._turn_ways for ways in side] for side in row]
                self._rows[index, cards] = leads, scaled

    def _turn(self, index: int, leads: range, cards: Cards) -> Row:
        if index == len(self._teams):  # all level at full time
            share, rest = self._overtime.numerator, (1 - self._overtime).numerator
            return [[share], [rest]] if self._game.overtime else [[0], [0]]
        team = self._teams[index]
        if cards[team]:
            return self._before(index + 1, leads, _with(cards, team, False))
        return self._during(self._game.opening, index, leads, cards)

    def _before(self, index: int, leads: range, cards: Cards) -> Row:
        """The wins at each lead before this turn. Beyond the stored leads, the result is sure."""
        kept, row = self._rows[index, cards]
        certain, count = self._certain(index - 1), len(leads)
        below = min(count, max(kept.start - leads.start, 0))
        start = max(leads.start - kept.start, 0)
        return [
            ([behind] * below + side[start : start + count] + [certain - behind] * count)[:count]
            for side, behind in zip(row, (0, certain), strict=True)
        ]

    def _during(self, roll: Roll, index: int, leads: range, cards: Cards) -> Row:
        team = self._teams[index]
        ways: list[int] = []
        rows: list[Row] = []
        for line, worths in self._kinds[roll.key]:
            shifts = [-worth if team else worth for worth in worths]
            wider = range(leads.start + min(shifts), leads.stop + max(shifts))
            now = _with(cards, team, True) if line.miss_turn else cards
            if line.then:
                after = self._chosen(line.then, index, wider, now)
            else:
                after = self._before(index + 1, wider, now)
            ways += worths.values()
            rows += [
                [side[shift - min(shifts) :][: len(leads)] for side in after] for shift in shifts
            ]
        return [
            [sum(map(mul, ways, each)) // roll.ways for each in zip(*sides, strict=True)]
            for sides in zip(*rows, strict=True)
        ]

    def _chosen(self, rolls: Sequence[Roll], index: int, leads: range, cards: Cards) -> Row:
        team = self._teams[index]
        allowed = _allowed(rolls, self._plans[team])
        options = [zip(*self._during(it, index, leads, cards), strict=True) for it in allowed]
        best = (
            max(choices, key=lambda wins: (wins[team], -wins[1 - team]))
            for choices in zip(*options, strict=True)
        )
        return [*map(list, zip(*best, strict=True))]

    def _certain(self, index: int) -> int:
        """The whole number that stands for certainty in this turn, which always divides exactly."""
        return int(self._turn_ways ** (len(self._teams) - index)) * self._overtime.denominator

    def _chances(
        self, rolls: Sequence[Roll], index: int, lead: int, cards: Cards
    ) -> tuple[Fraction, Fraction]:
        (first,), (second,) = self._chosen(rolls, index, range(lead, lead + 1), cards)
        return Fraction(first, self._certain(index)), Fraction(second, self._certain(index))


def chance_with_plans(game: Game, plans: Sequence[str]) -> Fraction:
    """The second team's chance before the toss. Fixed plans make the two scores independent."""
    if BEST in plans:
        return Outlook(game, plans).before_toss()[1]
    first, second = (team_score(_always(game, plan)) for plan in plans)
    ahead, level = second.against(first)
    return ahead + level * (1 - _wins_overtime(game, plans)) if game.overtime else ahead


def _always(game: Game, plan: str) -> Game:
    return game.rewritten(lambda line: replace(line, then=tuple(_allowed(line.then, plan))))


def _allowed(rolls: Sequence[Roll], plan: str) -> Sequence[Roll]:
    return rolls if plan == BEST else [roll for roll in rolls if roll.key == plan] or rolls[:1]


def _kinds(game: Game, roll: Roll) -> list[tuple[Outcome, Counter[int]]]:
    """Group the lines that have the same follow-ups, with each group's ways to score."""
    found: dict[object, tuple[Outcome, Counter[int]]] = {}
    for line in roll.outcomes:
        kind = (line.miss_turn, *(then.key for then in line.then))
        found.setdefault(kind, (line, Counter()))[1][game.worth(line)] += len(line.faces)
    return list(found.values())


def _scores_in_overtime(game: Game, rolls: Sequence[Roll], plan: str) -> Fraction:
    return max(
        sum(
            Fraction(len(line.faces), roll.ways)
            * (1 if game.worth(line) else _scores_in_overtime(game, line.then, plan))
            for line in roll.outcomes
            if line.then or game.worth(line)
        )
        or Fraction()
        for roll in _allowed(rolls, plan)
    )


def _first_in_overtime(game: Game, own_plan: str, other_plan: str) -> Fraction:
    """The chance that a team wins overtime when it is about to roll."""
    mine, theirs = (_scores_in_overtime(game, [game.opening], it) for it in (own_plan, other_plan))
    ends = 1 - (1 - mine) * (1 - theirs)
    return mine / ends if ends else Fraction(1, 2)  # two plans that never score are level


def _wins_overtime(game: Game, plans: Sequence[str]) -> Fraction:
    """The first team's chance of winning overtime, before the die says who starts."""
    return (_first_in_overtime(game, *plans) + 1 - _first_in_overtime(game, *plans[::-1])) / 2


def can_look_ahead(game: Game) -> bool:
    positions = game.match_turns**2 * max(scoring_values(game))
    return game.match_turns <= MOST_TURNS and positions <= MOST_POSITIONS


@lru_cache(maxsize=4)
def best_play(game: Game, first: int = 0) -> Outlook:
    """The outlook when both teams always choose what wins most often."""
    return Outlook(game, first=first)


def _with(cards: Cards, team: int, carded: bool) -> Cards:
    return (cards[0], carded) if team else (carded, cards[1])
