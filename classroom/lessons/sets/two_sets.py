"""Questions on two sets: their elements, their regions and their probabilities."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

from classroom.exercises.questions.boxes import aimed_at, different, probability
from classroom.exercises.questions.lists import NumberSet
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.working import as_fraction, equals, plus
from classroom.figures.figures import Picture
from classroom.figures.venn import NEITHER, shaded_venn, venn_of_elements
from classroom.lessons.sets.notation import SetName, names_for
from classroom.rules.wording.words import listed

SETS = ("P6", "HSS-CP.A.1")
_RULES: dict[str, Callable[[int], bool]] = {
    "even numbers": lambda n: n % 2 == 0,
    "odd numbers": lambda n: n % 2 == 1,
    "multiples of 3": lambda n: n % 3 == 0,
    "factors of 12": lambda n: 12 % n == 0,
    "factors of 10": lambda n: 10 % n == 0,
    "square numbers": lambda n: n in (1, 4, 9),
    "numbers above 6": lambda n: n > 6,
}


class Numbers(NamedTuple):
    """The numbers up to `size`, and the rules for those in A and in B."""

    size: int
    first: str
    second: str

    @classmethod
    def drawn(cls, s: QuestionContext) -> "Numbers":
        size, first = s.rng.pick((9, 10) if s.level == 1 else (10, 11, 12)), s.rng.pick(_RULES)
        fitting = (
            it for it in _RULES if all(0 < len(some) <= 5 for some in cls(size, first, it).regions)
        )
        return cls(size, first, s.rng.pick(fitting))

    @property
    def regions(self) -> list[list[int]]:
        inside = ((True, False), (True, True), (False, True), (False, False))
        tests, numbers = (_RULES[self.first], _RULES[self.second]), range(1, self.size + 1)
        return [[n for n in numbers if tuple(test(n) for test in tests) == it] for it in inside]

    def within(self, regions: Iterable[int]) -> list[int]:
        return sorted(n for it in regions for n in self.regions[it])

    @property
    def text(self) -> str:
        everything = braces((1, 2, 3, "…", self.size))
        return f"ξ = {everything}, A = {braces([self.first])} and B = {braces([self.second])}."

    @property
    def listing(self) -> str:
        first, second = (braces(self.within(SetName((it,)).regions)) for it in "AB")
        return f"List each set: A = {first} and B = {second}."

    def picture(self, shaded: Sequence[int] = ()) -> Picture:
        return venn_of_elements([[*map(str, it)] for it in self.regions], shaded)


def braces(elements: Iterable[object]) -> str:
    return "{" + ", ".join(map(str, elements)) + "}"


@aimed_at(*SETS)
def elements(s: QuestionContext) -> Question:
    numbers, name = Numbers.drawn(s), s.rng.pick(names_for(s.level))
    found = numbers.within(name.regions)
    return Question(
        "list-the-elements",
        givens=(*numbers, name),
        text=numbers.text,
        parts=(NumberSet(f"List the elements of {name}.", frozenset(found)),),
        working=(name.meaning, numbers.listing, f"Pick out {name}: {listed(found)}."),
        figure=numbers.picture() if s.level == 1 else None,
        solved=numbers.picture(name.regions),
    )


@aimed_at(*SETS)
def regions(s: QuestionContext) -> Question:
    labels = s.rng.pick(permutations(range(1, 5)))
    name = s.rng.pick(names_for(s.level))
    found = sorted(labels[it] for it in name.regions)
    return Question(
        "regions-to-shade",
        givens=(*labels, name),
        text="The four regions of this Venn diagram are numbered.",
        parts=(NumberSet(f"Which regions would you shade for {name}?", frozenset(found)),),
        working=(name.meaning, f"Find the regions that fit: {listed(found)}."),
        figure=shaded_venn(labels),
        solved=shaded_venn(labels, name.regions),
    )


def notation_box(name: SetName, counts: Sequence[int], *more: Mistake) -> tuple[Number, str]:
    """Return the box for P(name), and the sum that counts it."""

    def size(it: SetName) -> int:
        return sum(counts[region] for region in it.regions)

    total = sum(counts)
    slips = (Mistake(Fraction(size(it), total), *why, total) for why, it in name.misread.items())
    box = replace(probability("", size(name), total, *slips, *more), label=f"Work out P({name}).")
    return box, equals(plus(counts[it] for it in name.regions), size(name))


@aimed_at("P7", *SETS)
def in_notation(
    s: QuestionContext, one: str = "student", names: Sequence[SetName] = ()
) -> Question:
    counts = different(s.rng, range(2, 5 + 5 * s.level), 4)
    name, total = s.rng.pick(names or names_for(s.level)), sum(counts)
    ways, inside = sum(counts[it] for it in name.regions), total - counts[NEITHER]
    hint = "Those outside both circles count towards the total too."
    outside = Mistake(Fraction(ways, inside), "Left ‘neither’ out of the total", hint, inside)
    box, adding = notation_box(name, counts, *([] if NEITHER in name.regions else [outside]))
    return Question(
        "probability-of-a-set",
        givens=(one, *counts, name),
        text=f"The Venn diagram shows how many {one}s are in each region. One is chosen at random.",
        parts=(box,),
        working=(
            name.meaning,
            f"Count those in {name}: {adding}.",
            f"Write that over all {total}: {as_fraction(ways, total)}.",
        ),
        figure=shaded_venn(counts),
        solved=shaded_venn(counts, name.regions),
    )


@aimed_at("P7", *SETS)
def list_then_chance(
    s: QuestionContext, chosen: str = "A number is chosen at random from ξ."
) -> Question:
    numbers = Numbers.drawn(s)
    to_list, name = different(s.rng, names_for(s.level), 2)
    box, _ = notation_box(name, [*map(len, numbers.regions)])
    found, event = numbers.within(to_list.regions), numbers.within(name.regions)
    return Question(
        "list-then-probability",
        givens=(*numbers, to_list, name),
        text=f"{numbers.text} {chosen}",
        parts=(NumberSet(f"List the elements of {to_list}.", frozenset(found)), box),
        working=(
            numbers.listing,
            f"Pick out {to_list}: {listed(found)}.",
            f"Count {name}, which is {braces(event)}: {as_fraction(len(event), numbers.size)}.",
        ),
        figure=numbers.picture() if s.level == 1 else None,
        solved=numbers.picture(name.regions),
    )


@aimed_at("A21", *SETS)
def with_algebra(s: QuestionContext, one: str = "student") -> Question:
    x, times = s.rng.pick(range(3, 10)), s.rng.pick((2, 3, 4))
    more, neither = different(s.rng, range(2, 12), 2)
    counts, labels = (times * x, x, x + more, neither), (f"{times}x", "x", f"x + {more}", neither)
    name, total = s.rng.pick(names_for(2)[2:]), sum(counts)
    box, adding = notation_box(name, counts)
    return Question(
        "venn-with-x",
        givens=(one, x, times, more, neither, name),
        text=f"The Venn diagram shows how many of {total} {one}s are in each region. "
        "One is chosen at random.",
        parts=(box,),
        working=(
            f"Add the regions, to make an equation: {times + 2}x + {more + neither} = {total}.",
            f"Solve it for x: {total - more - neither} ÷ {times + 2} = {x}.",
            f"Count those in {name}: {adding}.",
            f"Write that over everyone: {box.worked_as}.",
        ),
        figure=shaded_venn(labels),
        solved=shaded_venn(counts, name.regions),
    )
