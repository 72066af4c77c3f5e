"""A game being edited. Unlike a Game it may be half made: a line with no totals, say."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from classroom.common.frozen import freeze
from classroom.rules.game import Faces, Game, Outcome, Roll, every_throw

_DOUBLES = {(face, face) for face in range(1, 7)}


@dataclass(frozen=True)
class Line:
    name: str
    totals: tuple[int, ...] = ()
    doubles: bool = False  # it takes every double that no earlier line has
    scores: tuple[str, ...] = ()
    then: tuple[str, ...] = ()
    miss_turn: bool = False
    says: str = ""

    @property
    def does_nothing(self) -> bool:
        return not (self.scores or self.then or self.miss_turn)

    def fits(self, throw: Faces) -> bool:
        return sum(throw) in self.totals or (self.doubles and throw in _DOUBLES)


NO_SCORE = Line("No score")


@dataclass(frozen=True)
class DraftRoll:
    """A roll being edited. Each total is on exactly one line, so every throw has an outcome."""

    name: str
    dice: int
    lines: tuple[Line, ...]
    kicker: bool = False

    @property
    def totals(self) -> range:
        return range(self.dice, 6 * self.dice + 1)

    @cached_property
    def throws(self) -> tuple[tuple[Faces, ...], ...]:
        """For each line, the throws that reach it."""
        shares: list[list[Faces]] = [[] for _ in self.lines]
        for throw in every_throw(self.dice):
            shares[next(n for n, line in enumerate(self.lines) if line.fits(throw))].append(throw)
        return tuple(map(tuple, shares))

    def with_line(self, place: int, **changes: Any) -> "DraftRoll":
        lines = list(self.lines)
        lines[place] = replace(lines[place], **changes)
        return replace(self, lines=tuple(lines))

    def with_total(self, total: int, place: int) -> "DraftRoll":
        given = sorted({*self.lines[place].totals, total})
        return self._without({total}).with_line(place, totals=tuple(given))

    def without_total(self, total: int) -> "DraftRoll":
        return self._without({total}).filled()

    def with_doubles(self, place: int | None) -> "DraftRoll":
        """Give every double to this line, which moves to the top, or to no line."""
        lines = [replace(line, doubles=n == place) for n, line in enumerate(self.lines)]
        return replace(self, lines=tuple(sorted(lines, key=lambda line: not line.doubles)))

    def without_line(self, place: int) -> "DraftRoll":
        return replace(self, lines=self.lines[:place] + self.lines[place + 1 :]).filled()

    def with_dice(self, dice: int) -> "DraftRoll":
        """The roll with this many dice. Lines keep the totals that can still be rolled."""
        changed = replace(self, dice=dice).with_doubles(None)
        return changed._without(set(self.totals) - set(changed.totals)).filled()

    def filled(self) -> "DraftRoll":
        """Put the totals that no line has on the last line that does nothing."""
        left = set(self.totals).difference(*(line.totals for line in self.lines))
        if not left:
            return self
        idle = [n for n, line in enumerate(self.lines) if line.does_nothing]
        if not idle:
            return replace(self, lines=(*self.lines, NO_SCORE)).filled()
        return self.with_line(idle[-1], totals=tuple(sorted({*self.lines[idle[-1]].totals, *left})))

    def _without(self, totals: set[int]) -> "DraftRoll":
        kept = [tuple(t for t in line.totals if t not in totals) for line in self.lines]
        pairs = zip(self.lines, kept, strict=True)
        return replace(self, lines=tuple(replace(line, totals=own) for line, own in pairs))


@dataclass(frozen=True)
class Draft:
    name: str
    periods: int
    turns: int
    points: Mapping[str, int]  # the main score first
    rolls: Mapping[str, DraftRoll]  # the opening roll first
    in_a_row: bool
    toss: bool
    swap: bool
    overtime: bool
    teams: tuple[str, str]
    turn_word: str
    period_word: str

    def __post_init__(self) -> None:
        freeze(self, "points", "rolls")

    @classmethod
    def of(cls, game: Game) -> "Draft":
        """The game as it is played, with its variations made part of the chart."""
        return cls(
            game.name,
            game.periods,
            game.turns,
            {game.main: game.points[game.main], **game.points},
            {roll.key: _draft_roll(roll) for roll in game.rolls},
            game.in_a_row,
            game.toss,
            game.swap,
            game.overtime,
            game.teams,
            game.turn_word,
            game.period_word,
        )

    @property
    def opening(self) -> str:
        return next(iter(self.rolls))

    @property
    def main(self) -> str:
        return next(iter(self.points))

    def with_roll(self, key: str, roll: DraftRoll) -> "Draft":
        return replace(self, rolls={**self.rolls, key: roll})

    def with_points(self, event: str, points: int) -> "Draft":
        return replace(self, points={**self.points, event: points})

    def live_lines(self, key: str) -> list[Line]:
        """The lines of a roll that some throw reaches."""
        roll = self.rolls[key]
        return [line for line, throws in zip(roll.lines, roll.throws, strict=True) if throws]

    def reached(self, key: str, *, live: bool = False, choices: int | None = None) -> list[str]:
        """This roll and all that follow from it. With `live`, not by lines that have no throws."""
        found = [key]
        for one in found:
            for line in self.live_lines(one) if live else self.rolls[one].lines:
                found += [then for then in line.then[:choices] if then not in found]
        return found

    @property
    def can_score(self) -> bool:
        """Whether a team that makes no choices could ever get a point."""
        keys = self.reached(self.opening, live=True, choices=1)
        return any(
            self.points[event]
            for key in keys
            for line in self.live_lines(key)
            for event in line.scores
        )


def _draft_roll(roll: Roll) -> DraftRoll:
    lines: list[Line] = []
    for outcome in roll.outcomes:
        line = _draft_line(outcome, roll.dice)
        if lines and lines[-1] == replace(line, totals=(), doubles=True):
            # The writer gives such a line two lines of the file: its doubles, then its totals.
            line = replace(lines.pop(), totals=line.totals)
        lines.append(line)
    draft = DraftRoll(roll.name, roll.dice, tuple(lines), roll.kicker)
    if any(line.does_nothing for line in lines):
        return draft.filled()
    for total in set(draft.totals).difference(*(line.totals for line in lines)):
        draft = draft.with_total(total, [line.doubles for line in lines].index(True))
    return draft


def _draft_line(outcome: Outcome, dice: int) -> Line:
    totals = {sum(throw) for throw in outcome.faces}
    whole = len(outcome.faces) == sum(sum(throw) in totals for throw in every_throw(dice))
    doubles = not whole and _DOUBLES.issuperset(outcome.faces)
    return Line(
        outcome.name,
        () if doubles else tuple(sorted(totals)),
        doubles,
        outcome.scores,
        tuple(roll.key for roll in outcome.then),
        outcome.miss_turn,
        outcome.says,
    )
