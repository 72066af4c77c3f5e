"""A match says what it awaits, and returns a new match when given it.

Buttons, codes, real dice, undo and replay are all this one mechanism.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from classroom.common.frozen import Trail
from classroom.rules.game import Faces, Game, Outcome, Roll
from classroom.rules.seeded_random import SeededRandom

Move = Faces | str | int  # dice, the key of a chosen roll, or the team that won the toss

_NOTHING: Trail[Any] = Trail()

OVERTIME_DIE = Roll(
    "overtime order",
    "Who starts overtime",
    1,
    (Outcome("Odd", ((1,), (3,), (5,))), Outcome("Even", ((2,), (4,), (6,)))),
)


@dataclass(frozen=True)
class Toss:
    """The match awaits a coin."""


@dataclass(frozen=True)
class Choice:
    """The match awaits a team's choice of follow-up roll."""

    rolls: tuple[Roll, ...]


@dataclass(frozen=True)
class Throw:
    roll: Roll
    faces: Faces
    outcome: Outcome
    points: int


@dataclass(frozen=True)
class Turn:
    period: int
    team: int
    throws: tuple[Throw, ...] = ()  # none when the turn was lost to a card

    @property
    def points(self) -> int:
        return sum(throw.points for throw in self.throws)

    @property
    def carded(self) -> bool:
        return any(throw.outcome.miss_turn for throw in self.throws)

    def count(self, event: str) -> int:
        return sum(throw.outcome.scores.count(event) for throw in self.throws)


@dataclass(frozen=True, repr=False)
class Match:
    game: Game
    awaiting: Toss | Roll | Choice | None
    move_trail: Trail[Move] = _NOTHING
    turn_trail: Trail[Turn] = _NOTHING
    rolls: int = 0  # how many of the moves were dice
    first: int = 0
    period: int = 0  # of the turn under way, or of the next one
    team: int = 0
    before: "Match | None" = field(default=None, compare=False)

    def __repr__(self) -> str:
        return "<{}: {}–{}{}>".format(self.game.title, *self.score, "" if self.finished else "…")

    @classmethod
    def start(cls, game: Game, *, toss: bool = True) -> "Match":
        """A new match. Without a toss, the first team starts."""
        return cls(game, Toss() if toss and game.toss else game.opening)

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.move_trail.items()

    @property
    def turns(self) -> tuple[Turn, ...]:
        return self.turn_trail.items()

    @property
    def finished(self) -> bool:
        return self.awaiting is None

    @property
    def mid_turn(self) -> bool:
        """Whether the last turn has a follow-up to come."""
        between = self.awaiting is self.game.opening or self.awaiting is OVERTIME_DIE
        return self.turn_trail.length > 0 and not between and not self.finished

    @property
    def turns_finished(self) -> int:
        return self.turn_trail.length - 1 if self.mid_turn else self.turn_trail.length

    @property
    def score(self) -> tuple[int, int]:
        return _points(self.turns)

    @property
    def periods(self) -> list[tuple[int, int]]:
        """Each period's points, from its first roll on. Overtime is one more."""
        turns = self.turns
        begun = [turn.period for turn in turns if turn.throws or self.finished]
        return [
            _points(turn for turn in turns if turn.period == period)
            for period in range(max(begun, default=-1) + 1)
        ]

    def count(self, event: str, team: int) -> int:
        """How often a team has scored this event: its tries, say."""
        return sum(turn.count(event) for turn in self.turns if turn.team == team)

    def carded(self, team: int) -> bool:
        """Whether the team is to miss its next turn. A card lapses at full time."""
        own = [turn for turn in self.turns if turn.team == team] if self.game.has_cards else []
        return 0 < len(own) < self.game.match_turns and own[-1].carded

    def after(self, move: Move) -> "Match":
        """The match after this move. Raises ValueError if the move is not the one awaited."""
        rolls = self.rolls + 1 if isinstance(move, tuple) else self.rolls
        moved = replace(self, move_trail=self.move_trail.then(move), rolls=rolls, before=self)
        match self.awaiting, move:
            case Toss(), int() if move in (0, 1):
                return replace(moved, first=move, team=move, awaiting=self.game.opening)
            case Choice(offered), str() if chosen := [it for it in offered if it.key == move]:
                return replace(moved, awaiting=chosen[0])
            case Roll() as roll, tuple() if move in roll.lines:
                if roll is OVERTIME_DIE:
                    return replace(moved, team=1 - move[0] % 2, awaiting=self.game.opening)
                return moved._thrown(roll, move)
        raise ValueError(move)

    def undone(self, moves: int = 1) -> "Match":
        match = self
        for _ in range(moves):
            match = match.before or match
        return match

    def rolled(self, code: str) -> "Match":
        """The match after one move by the code's dice. Undoing and rolling again gives the same."""
        match self.awaiting:
            case Toss():
                return self.after(SeededRandom(code, "toss").below(2))
            case Choice(rolls):
                return self.after(rolls[0].key)
            case Roll(dice=dice):
                return self.after(SeededRandom(code, "match", self.rolls).dice(dice))
        return self

    def onwards(self, code: str) -> "Iterator[Match]":
        """The match after each move that is left. Nobody chooses, so teams kick."""
        match = self
        while not match.finished:
            yield (match := match.rolled(code))

    def _thrown(self, roll: Roll, faces: Faces) -> "Match":
        outcome = roll.lines[faces]
        throw = Throw(roll, faces, outcome, self.game.worth(outcome))
        earlier, turn = self.turn_trail, Turn(self.period, self.team)
        if self.mid_turn and earlier.link:
            earlier, turn = earlier.link
        turn = replace(turn, throws=(*turn.throws, throw))
        match = replace(self, turn_trail=earlier.then(turn))
        in_overtime = self.period == self.game.periods
        if in_overtime and throw.points:
            return replace(match, awaiting=None)
        if outcome.then:
            choice = len(outcome.then) > 1
            return replace(match, awaiting=Choice(outcome.then) if choice else outcome.then[0])
        if in_overtime:
            return replace(match, team=1 - self.team, awaiting=self.game.opening)
        return match._next_turn()

    def _next_turn(self) -> "Match":
        game, match = self.game, self
        while (played := match.turn_trail.length) < 2 * game.match_turns:
            period, team = game.slot(played, self.first)
            if not match.carded(team):
                return replace(match, period=period, team=team, awaiting=game.opening)
            match = replace(match, turn_trail=match.turn_trail.then(Turn(period, team)))
        if game.overtime and match.score[0] == match.score[1]:
            return replace(match, period=game.periods, awaiting=OVERTIME_DIE)
        return replace(match, period=game.periods - 1, awaiting=None)


def _points(turns: Iterable[Turn]) -> tuple[int, int]:
    points = [0, 0]
    for turn in turns:
        points[turn.team] += turn.points
    return points[0], points[1]
