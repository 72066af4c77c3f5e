"""The ways one turn can go, as on a tree diagram."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import lcm, prod

from classroom.odds.distribution import Distribution
from classroom.rules.game import Game, Outcome, Roll


@dataclass(frozen=True)
class Step:
    roll: Roll
    outcome: Outcome

    @property
    def ways(self) -> int:
        return len(self.outcome.faces)

    @property
    def chance(self) -> Fraction:
        return Fraction(self.ways, self.roll.ways)

    def __str__(self) -> str:
        return f"{self.ways}/{self.roll.ways}"  # unreduced: a teacher wants 6/36 before 1/6


@dataclass(frozen=True)
class Path:
    steps: tuple[Step, ...]

    @property
    def ways(self) -> int:
        return prod(step.ways for step in self.steps)

    @property
    def out_of(self) -> int:
        return prod(step.roll.ways for step in self.steps)

    @property
    def chance(self) -> Fraction:
        return Fraction(self.ways, self.out_of)

    @property
    def events(self) -> tuple[str, ...]:
        return tuple(event for step in self.steps for event in step.outcome.scores)

    @property
    def carded(self) -> bool:
        return any(step.outcome.miss_turn for step in self.steps)

    @property
    def name(self) -> str:
        return " → ".join(step.outcome.name for step in self.steps)

    @property
    def working(self) -> str:
        return " × ".join(map(str, self.steps))

    def points(self, game: Game) -> int:
        return sum(game.points[event] for event in self.events)


def paths(roll: Roll, *, every_choice: bool = False) -> Iterator[Path]:
    """Every way a turn can go from this roll. A team takes the first choice unless asked."""
    for outcome in roll.outcomes:
        step = Step(roll, outcome)
        if not outcome.then:
            yield Path((step,))
        for follow_up in outcome.then if every_choice else outcome.then[:1]:
            for rest in paths(follow_up, every_choice=every_choice):
                yield Path((step, *rest.steps))


def routes(roll: Roll, event: str) -> list[Path]:
    """The paths to an event, each stopping where it is first scored."""
    found = []
    for outcome in roll.outcomes:
        step = Step(roll, outcome)
        if event in outcome.scores:
            found.append(Path((step,)))
        elif outcome.then:
            found += [Path((step, *rest.steps)) for rest in routes(outcome.then[0], event)]
    return found


def chance_of(game: Game, event: str) -> Fraction:
    """The chance that a turn which is played scores this event."""
    return sum((route.chance for route in routes(game.opening, event)), Fraction())


def turn_weights(game: Game, roll: Roll) -> tuple[Counter[int], Counter[int]]:
    """Whole-number weights for the points from this roll on: without a card, and with one."""
    every = list(paths(roll))
    total = lcm(*(path.out_of for path in every))
    weights: tuple[Counter[int], Counter[int]] = Counter(), Counter()
    for path in every:
        weights[path.carded][path.points(game)] += path.ways * (total // path.out_of)
    return weights


def turn_points(game: Game, roll: Roll | None = None) -> Distribution:
    """The points from one turn that is played, or from a follow-up roll onwards."""
    clean, carded = turn_weights(game, roll or game.opening)
    return Distribution(clean + carded)
