"""Two independent events, one after the other, and their tree."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import prod
from typing import NamedTuple

from classroom.exercises.questions.boxes import decimal_probability
from classroom.exercises.questions.mistakes import added_chances, missed_route
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import QuestionContext
from classroom.exercises.questions.working import plus, times_out
from classroom.figures.figures import Picture
from classroom.figures.tree import Branch, start, twig
from classroom.figures.tree_diagram import label_tree
from classroom.odds.distribution import decimal
from classroom.rules.wording.words import listed

Outcome = tuple[bool, bool]  # whether each of the two happens


class Step(NamedTuple):
    heading: str
    labels: tuple[str, str]  # on its two branches
    happens: str
    fails: str


class Story(NamedTuple):
    first: Step
    second: Step
    so_many: str  # has a blank for "exactly one" or "at least one"


def _days(labels: tuple[str, str], happens: str, fails: str, *days: str) -> Story:
    first, second = (Step(it, labels, f"{happens} on {it}", f"{fails} on {it}") for it in days)
    return Story(first, second, happens + " on {} of the two days")


def _people(labels: tuple[str, str], *names: str) -> Story:
    yes, no = map(str.lower, labels)
    first, second = (Step(it, labels, f"{it} {yes}", f"{it} {no}") for it in names)
    return Story(first, second, "{} of them " + yes)


STORIES = (
    _days(("Late", "On time"), "the bus is late", "the bus is on time", "Monday", "Tuesday"),
    _days(("Rain", "Dry"), "it rains", "it is dry", "Saturday", "Sunday"),
    _people(("Passes", "Fails"), "Amy", "Ben"),
    _people(("Walks", "Drives"), "Gita", "Hugo"),
)
CLUB_STORIES = (
    _people(("Scores", "Misses"), "Ana", "Bo"),
    _people(("Hits", "Misses"), "Pat", "Lee"),
)


class TwoSteps(NamedTuple):
    story: Story
    chances: tuple[Fraction, Fraction]
    decimals: bool

    @classmethod
    def drawn(
        cls, s: QuestionContext, stories: Sequence[Story], pool: Sequence[Fraction]
    ) -> "TwoSteps":
        story, first = s.rng.pick(stories), s.rng.pick(pool)
        second = s.rng.pick(it for it in pool if it not in (first, 1 - first))
        return cls(story, (first, second), all(100 % it.denominator == 0 for it in pool))

    @property
    def givens(self) -> tuple[object, ...]:
        return self.story.first.heading, *self.chances

    def shown(self, value: Fraction) -> str:
        return decimal(value) if self.decimals else str(value)

    @property
    def text(self) -> str:
        told = (
            f"The probability that {step.happens} is {self.shown(it)}."
            for step, it in zip(self.story[:2], self.chances, strict=True)
        )
        return " ".join([*told, "The two events are independent."])

    @property
    def routes(self) -> dict[str, tuple[Outcome, ...]]:
        """Each single route, in words."""
        first, second, _ = self.story
        return {
            f"{first.happens if one else first.fails} and "
            f"{second.happens if two else second.fails}": ((one, two),)
            for one, two in product((True, False), repeat=2)
        }

    @property
    def exactly_one(self) -> dict[str, tuple[Outcome, ...]]:
        return {self.story.so_many.format("exactly one"): ((True, False), (False, True))}

    def branches(self, outcome: Outcome) -> list[Fraction]:
        return [it if yes else 1 - it for it, yes in zip(self.chances, outcome, strict=True)]

    def chance(self, *outcomes: Outcome) -> Fraction:
        return sum((prod(self.branches(it), start=Fraction(1)) for it in outcomes), Fraction())

    def asking(self, event: str, value: Fraction, *slips: Mistake) -> Number:
        return replace(decimal_probability(event, value, *slips), worked_as=self.shown(value))

    def box(self, event: str, outcomes: Sequence[Outcome]) -> Number:
        if outcomes[1:]:
            return self.asking(
                event, self.chance(*outcomes), *(missed_route(self.chance(it)) for it in outcomes)
            )
        first, second = self.branches(outcomes[0])
        slips = (
            added_chances(first, second),
            Mistake(second, "Gave only the second branch", "You must get to that branch first."),
            Mistake(first * (1 - second), "Followed the wrong branch", "Trace your route again."),
        )
        return self.asking(event, first * second, *slips)

    def working(self, outcomes: Sequence[Outcome]) -> tuple[str, ...]:
        each = [[*map(self.shown, self.branches(it))] for it in outcomes]
        values = [self.shown(self.chance(it)) for it in outcomes]
        if not outcomes[1:]:
            return (
                f"Find the two branches of the route: {listed(each[0])}.",
                f"Multiply along it: {times_out(each[0])} = {values[0]}.",
            )
        return (
            f"Multiply along one route: {times_out(each[0])} = {values[0]}.",
            f"Multiply along the other: {times_out(each[1])} = {values[1]}.",
            f"Add the routes: {plus(values)} = {self.shown(self.chance(*outcomes))}.",
        )

    def tree(self, lit: Sequence[Outcome] = ()) -> Branch:
        def branch(
            step: Step, yes: bool, chance: Fraction, *onward: Branch, scores: bool = False
        ) -> Branch:
            share = chance if yes else 1 - chance
            return twig(
                step.labels[0 if yes else 1], *share.as_integer_ratio(), *onward, scores=scores
            )

        (first, second, _), (p, q), both = self.story, self.chances, (True, False)
        firsts = (
            branch(
                first, one, p, *(branch(second, two, q, scores=(one, two) in lit) for two in both)
            )
            for one in both
        )
        return start("start", (first.heading, second.heading), *firsts)

    def picture(self, lit: Sequence[Outcome] = ()) -> Picture:
        return label_tree(self.tree(lit), decimals=self.decimals, lit=True)
