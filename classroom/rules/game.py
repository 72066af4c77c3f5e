"""A game as data. Everything else is worked out from these."""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import product

from classroom.common.frozen import FrozenMap, freeze

Faces = tuple[int, ...]


@cache
def every_throw(dice: int) -> tuple[Faces, ...]:
    """All the equally likely ways for this many dice to fall."""
    return tuple(product(range(1, 7), repeat=dice))


@dataclass(frozen=True)
class Outcome:
    """One line of a chart."""

    name: str
    faces: tuple[Faces, ...]  # the throws that reach this line and no earlier one
    scores: tuple[str, ...] = ()  # events, which the game's points table prices
    then: tuple["Roll", ...] = ()  # with several the team chooses; left alone it takes the first
    miss_turn: bool = False
    says: str = ""


@dataclass(frozen=True)
class Roll:
    """Some dice, and the chart that they are read against."""

    key: str
    name: str
    dice: int
    outcomes: tuple[Outcome, ...]
    kicker: bool = False

    @property
    def ways(self) -> int:
        return len(every_throw(self.dice))

    @cached_property
    def lines(self) -> Mapping[Faces, Outcome]:
        """The line that each throw reaches."""
        return FrozenMap((faces, line) for line in self.outcomes for faces in line.faces)

    def with_follow_ups(self) -> Iterator["Roll"]:
        yield self
        for outcome in self.outcomes:
            for roll in outcome.then:
                yield from roll.with_follow_ups()


@dataclass(frozen=True)
class Source:
    """Where a game's rules came from: enough to load it again, with no file at hand."""

    built_in: str = ""
    text: str = ""  # the whole rules file, for house rules
    variations: tuple[str, ...] = ()

    def to_json(self) -> dict[str, object]:
        source = {"game": self.built_in} if self.built_in else {"rules": self.text}
        return {**source, "with": list(self.variations)}

    @property
    def digest(self) -> str:
        """A short hash that identifies this source."""
        return hashlib.sha256(ascii(self.to_json()).encode()).hexdigest()[:8]


@dataclass(frozen=True, repr=False)
class Game:
    """A set of rules, with any variations already applied."""

    name: str
    periods: int
    turns: int  # for each team, in each period
    points: Mapping[str, int]
    main: str  # the event that questions ask about
    opening: Roll
    in_a_row: bool  # a team takes all of a period's turns together
    toss: bool
    swap: bool  # the teams take it in turns to open a period
    overtime: bool
    teams: tuple[str, str]
    turn_word: str
    period_word: str
    offers: Mapping[str, str] = field(compare=False)  # each variation, and what it does
    source: Source = field(compare=False)

    def __post_init__(self) -> None:
        freeze(self, "points", "offers")

    def __repr__(self) -> str:
        return f"<{self.title}>"

    @property
    def title(self) -> str:
        chosen = ", ".join(self.source.variations)
        return f"{self.name} with {chosen}" if chosen else self.name

    @property
    def label(self) -> str:
        """The rules in brief, for a page's footer."""
        source = self.source.built_in or f"house rules {self.digest}"
        return " + ".join([source, *self.source.variations])

    @cached_property
    def digest(self) -> str:
        """A hash of all that can change a sheet: the rules, their words and their order."""
        names = [(roll.name, [line.name for line in roll.outcomes]) for roll in self.rolls]
        words = (self.name, self.teams, self.turn_word, self.period_word, names)
        everything = ascii((self._rules, list(self.points), words))
        return hashlib.sha256(everything.encode()).hexdigest()[:8]

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the rules without their wording or order, as in release 1.0's footers."""
        return hashlib.sha256(self._rules.encode()).hexdigest()[:6]

    @property
    def _rules(self) -> str:
        chart = [
            (roll.key, line.faces, line.scores, [then.key for then in line.then], line.miss_turn)
            for roll in self.rolls
            for line in roll.outcomes
        ]
        shape = (self.periods, self.turns, self.in_a_row, self.toss, self.overtime, self.main)
        swap = () if self.swap == self.toss else (self.swap,)  # keeps release 1.0's fingerprints
        return repr((shape + swap, sorted(self.points.items()), chart))

    @property
    def match_turns(self) -> int:
        """Turns for each team in a whole match, before overtime."""
        return self.periods * self.turns

    @cached_property
    def rolls(self) -> tuple[Roll, ...]:
        """Each roll once, the opening roll first."""
        return tuple({roll.key: roll for roll in self.opening.with_follow_ups()}.values())

    @cached_property
    def has_cards(self) -> bool:
        """Whether one turn can cost the next, so that turns depend on each other."""
        return any(line.miss_turn for roll in self.rolls for line in roll.outcomes)

    def worth(self, outcome: Outcome) -> int:
        return sum(self.points[event] for event in outcome.scores)

    def counting(self, event: str) -> "Game":
        """The same game, in which a team's score is how often it scored this event."""
        return replace(self, points={name: int(name == event) for name in self.points})

    def lasting(self, turns: int) -> "Game":
        """The same chart, played for just this many turns each."""
        return replace(self, periods=1, turns=turns)

    def rewritten(self, change: Callable[[Outcome], Outcome]) -> "Game":
        """The same game, with this change to every line of its chart."""

        def rewrite(roll: Roll) -> Roll:
            lines = map(change, roll.outcomes)
            deep = (replace(line, then=tuple(map(rewrite, line.then))) for line in lines)
            return replace(roll, outcomes=tuple(deep))

        return replace(self, opening=rewrite(self.opening))

    def slot(self, index: int, first: int) -> tuple[int, int]:
        """The period and team of a match's turn, counting both teams' turns from 0."""
        period, place = divmod(index, 2 * self.turns)
        opener = (first + period) % 2 if self.swap else first
        return period, (opener + (place // self.turns if self.in_a_row else place)) % 2
