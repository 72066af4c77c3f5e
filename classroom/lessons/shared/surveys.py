"""People sorted by two facts. The same four counts make a Venn diagram, a table or a tree."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from classroom.exercises.questions.boxes import different, probability
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import QuestionContext
from classroom.exercises.questions.working import as_fraction, equals, plus
from classroom.figures.figures import Picture
from classroom.figures.tables import Square
from classroom.figures.tree import Branch, start, twig
from classroom.figures.tree_diagram import label_tree
from classroom.figures.venn import (
    BOTH,
    FIRST_ONLY,
    NEITHER,
    REGIONS,
    SECOND_ONLY,
    SQUARES,
    two_way,
    venn,
)

Regions = tuple[int, ...]
EITHER = FIRST_ONLY, BOTH, SECOND_ONLY
_ENDS = BOTH, FIRST_ONLY, SECOND_ONLY, NEITHER  # of the tree, from the top


class Fact(NamedTuple):
    """Its phrases are in the past tense, which suits one person or many."""

    label: str
    did: str
    did_not: str
    heading: str
    other: str = ""  # the opposite label, where "No" will not do

    @property
    def opposite(self) -> str:
        return self.other or f"No {self.label.lower()}"


class Story(NamedTuple):
    one: str
    first: Fact
    second: Fact


STORIES = (
    Story(
        "pupil",
        Fact("Bus", "came by bus", "did not come by bus", "Travel"),
        Fact("Coat", "wore a coat", "did not wear a coat", "Clothes"),
    ),
    Story(
        "customer",
        Fact("Tea", "bought tea", "did not buy tea", "Drink"),
        Fact("Cake", "bought cake", "did not buy cake", "Food"),
    ),
    Story(
        "student",
        Fact("Art", "chose art", "did not choose art", "Morning"),
        Fact("Music", "chose music", "did not choose music", "Afternoon"),
    ),
    Story(
        "visitor",
        Fact("Map", "took a map", "did not take a map", "On arrival"),
        Fact("Gift", "bought a gift", "did not buy a gift", "On leaving"),
    ),
)
CLUB_STORIES = (
    Story(
        "fan",
        Fact("Train", "came by train", "did not come by train", "Travel"),
        Fact("Scarf", "wore a scarf", "did not wear a scarf", "Clothes"),
    ),
    Story(
        "player",
        Fact("Gym", "went to the gym", "did not go to the gym", "Monday"),
        Fact("Run", "went for a run", "did not go for a run", "Friday"),
    ),
)


class Survey(NamedTuple):
    one: str
    first: Fact
    second: Fact
    counts: tuple[int, ...]  # for each region of its Venn diagram

    @classmethod
    def drawn(cls, s: QuestionContext, stories: Sequence[Story]) -> "Survey":
        pool = (range(2, 10), range(3, 20), range(7, 40))[s.level - 1]
        return cls(*s.rng.pick(stories), tuple(different(s.rng, pool, 4)))

    @property
    def givens(self) -> tuple[object, ...]:
        return self.one, *self.counts

    @property
    def total(self) -> int:
        return sum(self.counts)

    def within(self, *regions: int) -> int:
        return sum(self.counts[it] for it in regions)

    def added(self, regions: Iterable[int]) -> str:
        numbers = [self.counts[it] for it in regions]
        return equals(plus(numbers), sum(numbers))

    @property
    def facts(self) -> dict[str, Regions]:
        """The first fact and its opposite, and then the second and its opposite."""
        return {
            self.first.did: (FIRST_ONLY, BOTH),
            self.first.did_not: (SECOND_ONLY, NEITHER),
            self.second.did: (BOTH, SECOND_ONLY),
            self.second.did_not: (FIRST_ONLY, NEITHER),
        }

    def events(self, level: int) -> dict[str, Regions]:
        """Return what may be asked at a level, in words."""
        first, second = self.first, self.second
        found: dict[str, Regions] = {
            f"{first.did} and {second.did}": (BOTH,),
            f"{first.did} but {second.did_not}": (FIRST_ONLY,),
            f"{second.did} but {first.did_not}": (SECOND_ONLY,),
            f"{first.did_not} and {second.did_not}": (NEITHER,),
            second.did: (BOTH, SECOND_ONLY),
        }
        if level > 1:
            found |= {second.did_not: (FIRST_ONLY, NEITHER), self.either: EITHER}
        return found

    @property
    def either(self) -> str:
        return f"{self.first.did}, or {self.second.did}, or both"

    def shown_in(self, diagram: str) -> str:
        return (
            f"The {diagram} shows how many {self.one}s {self.first.did}, and how many "
            f"{self.second.did}. One {self.one} is chosen at random."
        )

    def box(self, event: str, regions: Regions, *more: Mistake) -> Number:
        ways, both, slips = self.within(*regions), self.counts[BOTH], [*more]
        if BOTH in regions and regions[1:]:
            hint = "Those who did both are in this event too."
            slips.append(
                Mistake(Fraction(ways - both, self.total), "Left out the overlap", hint, self.total)
            )
        if regions == EITHER:
            hint = "Some did both. Count them once."
            slips.append(
                Mistake(
                    Fraction(ways + both, self.total), "Counted the overlap twice", hint, self.total
                )
            )
        return probability(f"this {self.one} {event}", ways, self.total, *slips)

    def forgot_outside(self, regions: Regions) -> list[Mistake]:
        inside, hint = self.within(*EITHER), "Those who did neither count towards the total too."
        slip = Mistake(
            Fraction(self.within(*regions), inside), "Left ‘neither’ out of the total", hint, inside
        )
        return [] if NEITHER in regions else [slip]

    def counting(self, regions: Regions) -> tuple[str, str, str]:
        """Return the working for an event's probability."""
        return (
            f"Count everyone: {self.added(REGIONS)}.",
            f"Count those in the event: {self.added(regions)}.",
            f"Write one over the other: {as_fraction(self.within(*regions), self.total)}.",
        )

    def venn(self, asked: Sequence[int] = (), lit: Regions = ()) -> Picture:
        return venn((self.first.label, self.second.label), self.counts, asked, lit)

    def table(self, asked: Sequence[Square] = (), lit: Regions = ()) -> Picture:
        names, opposites = zip(
            *((it.label, it.opposite) for it in (self.first, self.second)), strict=True
        )
        return two_way(names, self.counts, asked, [SQUARES[it] for it in lit], opposites)

    def tree(self, lit: Regions = ()) -> Branch:
        def half(name: str, ends: Regions) -> Branch:
            size, names = self.within(*ends), (self.second.label, self.second.opposite)
            pairs = zip(names, ends, strict=True)
            onward = (twig(it, self.counts[end], size, scores=end in lit) for it, end in pairs)
            return twig(name, size, self.total, *onward)

        halves = half(self.first.label, _ENDS[:2]), half(self.first.opposite, _ENDS[2:])
        return start(self.one, (self.first.heading, self.second.heading), *halves)

    def frequency_tree(self, lit: Regions = ()) -> Picture:
        return label_tree(self.tree(lit), total=self.total, lit=True)
