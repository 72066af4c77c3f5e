"""An answer box with many right answers: any totals that have the right number of ways."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from classroom.common.frozen import FrozenMap
from classroom.exercises.marking.reading import tidy
from classroom.exercises.marking.verdict import BLANK, RIGHT, Mark
from classroom.exercises.questions.lists import whole_numbers
from classroom.exercises.questions.parts import Part
from classroom.rules.game import Faces, every_throw
from classroom.rules.wording.words import capital, counted, dice_name, listed


@cache
def _ways(dice: int) -> Mapping[int, int]:
    return FrozenMap(Counter(map(sum, every_throw(dice))))


def ways_of(totals: Iterable[int], dice: int = 2) -> int:
    return sum(_ways(dice).get(total, 0) for total in set(totals))


def throws_of(totals: Collection[int]) -> list[Faces]:
    return [throw for throw in every_throw(2) if sum(throw) in totals]


def fewest_totals(allowed: Iterable[int], dice: int = 2) -> dict[int, tuple[int, ...]]:
    """Each number of ways that these totals can make, with a shortest list that makes it.

    >>> fewest_totals([2, 3, 12])
    {1: (2,), 2: (3,), 3: (2, 3), 4: (2, 3, 12)}
    """
    found: dict[int, tuple[int, ...]] = {0: ()}
    for total in sorted(allowed):
        for ways, totals in list(found.items()):
            more = ways + ways_of([total], dice)
            if more not in found or len(totals) + 1 < len(found[more]):
                found[more] = (*totals, total)
    return {ways: totals for ways, totals in found.items() if ways}


@dataclass(frozen=True)
class Totals(Part):
    ways: int
    allowed: tuple[int, ...] = tuple(range(2, 13))
    dice: int = 2

    @property
    def example(self) -> tuple[int, ...]:
        return fewest_totals(self.allowed, self.dice)[self.ways]

    @property
    def answer(self) -> str:
        return listed(self.example)

    @property
    def in_words(self) -> str:
        return f"any with {counted(self.ways, 'way')} in all, such as {self.answer}"

    @property
    def format(self) -> str:
        return "one total, or a list"

    def mark(self, typed: str) -> Mark:
        if not tidy(typed):
            return BLANK
        given = set(whole_numbers(typed) or ())
        if not given:
            return Mark("unreadable", "Type your totals with commas between them, like 3, 10.")
        for total in sorted(given.difference(self.allowed)):
            if not ways_of([total], self.dice):
                hint = f"{capital(dice_name(self.dice))} cannot make {total}."
                return Mark("wrong", hint, mistake="Chose a total that cannot be rolled")
            hint = f"You may not use {total} here. Choose from {listed(self.allowed)}."
            return Mark("wrong", hint, mistake="Chose a total that was not allowed")
        ways = ways_of(given, self.dice)
        if ways == self.ways:
            return RIGHT
        if len(given) == self.ways:
            hint = "Count ways, not totals. Some totals can be rolled in more ways than others."
            return Mark("wrong", hint, mistake="Took all totals as equally likely")
        size = "many" if ways > self.ways else "few"
        return Mark("wrong", f"That makes {counted(ways, 'way')}, which is too {size}.")
