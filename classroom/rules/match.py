"""A match says what it awaits, and returns a new match when given it.

Buttons, codes, real dice, undo and replay are all this one mechanism.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from classroom.rules.game import Faces, Game, Outcome, Roll, every_throw
from classroom.rules.luck import Luck

Move = Faces | str | int  # dice, the key of a chosen roll, or the team that won the toss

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
    tossed: bool = False
    moves: tuple[Move, ...] = ()
    turns: tuple[Turn, ...] = ()
    first: int = 0
    period: int = 0  # of the turn under way, or of the next one
    team: int = 0
    before: "Match | None" = field(default=None, compare=False)

    def __repr__(self) -> str:
        return "<{}: {}–{}{}>".format(self.game.title, *self.score, "" if self.finished else "…")

    @classmethod
    def start(cls, game: Game, *, toss: bool = True) -> "Match":
        """Without a toss the first team starts."""
        tossed = toss and game.toss
        return cls(game, Toss() if tossed else game.opening, tossed)

    @property
    def finished(self) -> bool:
        return self.awaiting is None

    @property
    def mid_turn(self) -> bool:
        """Whether the last turn has a follow-up to come."""
        between = self.awaiting is self.game.opening or self.awaiting is OVERTIME_DIE
        return bool(self.turns) and not between and not self.finished

    @property
    def score(self) -> tuple[int, int]:
        return _points(self.turns)

    @property
    def periods(self) -> list[tuple[int, int]]:
        """Each period's points, from its first roll on. Overtime is one more."""
        begun = [turn.period for turn in self.turns if turn.throws or self.finished]
        return [
            _points(turn for turn in self.turns if turn.period == period)
            for period in range(max(begun, default=-1) + 1)
        ]

    def count(self, event: str, team: int) -> int:
        """How often a team has scored this event: its tries, say."""
        return sum(turn.count(event) for turn in self.turns if turn.team == team)

    def carded(self, team: int) -> bool:
        """Whether the team is to miss its next turn. A card lapses at full time."""
        own = [turn for turn in self.turns if turn.team == team]
        return 0 < len(own) < self.game.match_turns and own[-1].carded

    def after(self, move: Move) -> "Match":
        """A move that is not awaited raises ValueError."""
        moved = replace(self, moves=(*self.moves, move), before=self)
        match self.awaiting, move:
            case Toss(), int() if move in (0, 1):
                return replace(moved, first=move, team=move, awaiting=self.game.opening)
            case Choice(rolls), str() if chosen := [roll for roll in rolls if roll.key == move]:
                return replace(moved, awaiting=chosen[0])
            case Roll() as roll, tuple() if move in every_throw(roll.dice):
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
        """One move on, by the code's dice. Undoing a roll and rolling again changes nothing."""
        luck = Luck(code, "match", sum(isinstance(move, tuple) for move in self.moves))
        match self.awaiting:
            case Toss():
                return self.after(Luck(code, "toss").below(2))
            case Choice(rolls):
                return self.after(rolls[0].key)
            case Roll(dice=dice):
                return self.after(luck.dice(dice))
        return self

    def played(self, code: str, *, to_break: bool = False) -> "Match":
        """The rest of the match, or of this period. Nobody chooses, so teams kick."""
        match = self
        while not match.finished and not (to_break and match.period > self.period):
            match = match.rolled(code)
        return match

    def _thrown(self, roll: Roll, faces: Faces) -> "Match":
        outcome = roll.outcome(faces)
        throw = Throw(roll, faces, outcome, self.game.worth(outcome))
        *earlier, turn = (
            self.turns if self.mid_turn else (*self.turns, Turn(self.period, self.team))
        )
        match = replace(self, turns=(*earlier, replace(turn, throws=(*turn.throws, throw))))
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
        while len(match.turns) < 2 * game.match_turns:
            period, team = game.slot(len(match.turns), self.first)
            if not match.carded(team):
                return replace(match, period=period, team=team, awaiting=game.opening)
            match = replace(match, turns=(*match.turns, Turn(period, team)))
        if game.overtime and match.score[0] == match.score[1]:
            return replace(match, period=game.periods, awaiting=OVERTIME_DIE)
        return replace(match, period=game.periods - 1, awaiting=None)


def _points(turns: Iterable[Turn]) -> tuple[int, int]:
    points = [0, 0]
    for turn in turns:
        points[turn.team] += turn.points
    return points[0], points[1]
