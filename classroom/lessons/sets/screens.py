"""Sets: the signs on one die, and then three events on two dice."""

from collections import Counter

from classroom.exercises.questions.working import plus
from classroom.figures.venn import BOTH, REGIONS_OF_THREE, shaded_venn, venn_of_three
from classroom.lessons.sets.experiment import EVENTS, diagram, region_of, three_events
from classroom.lessons.sets.notation import SetName
from classroom.lessons.sets.two_sets import Numbers, braces
from classroom.rules.game import Game, every_throw
from classroom.script.blanks import Blanks
from classroom.script.screens import InOrder, Screens, Slide, picture

_DIE = Numbers(6, "even numbers", "multiples of 3")
_ROLLS = 24  # for each pair
_EVERY = Counter(map(region_of, every_throw(2)))
_BLANK = venn_of_three("ABC", dict.fromkeys(REGIONS_OF_THREE, ""))


def _three_circles(_game: Game, _code: str) -> Slide:
    return Slide([EVENTS], [_BLANK])


def _signs(_game: Game, _code: str) -> InOrder:
    def step(name: SetName, called: str) -> Slide:
        answer = [f"{name} = {braces(_DIE.within(name.regions))}."]
        words = [f"List the elements of {name}.", f"{name.meaning} It is called the {called}."]
        return Slide(words, [_DIE.picture()], answer, [_DIE.picture(name.regions)])

    empty = shaded_venn(("",) * 4)
    first = Slide(
        ["Where does each number on a die go?", _DIE.text],
        [empty],
        solved=[_DIE.picture()],
        for_plan=[_DIE.picture()],
    )
    return InOrder(
        first,
        step(SetName(("A", "B"), "∩"), "intersection"),
        step(SetName(("A", "B"), "∪"), "union"),
        step(SetName(("A′",)), "complement of A"),
        layout="question",
    )


def _elements_or_counts(_game: Game, _code: str) -> InOrder:
    counts, value = [*map(len, _DIE.regions)], f"{len(_DIE.regions[BOTH])}/{_DIE.size}"
    return InOrder(
        Slide(["This diagram shows the elements."], [_DIE.picture()], [f"Count them: {value}."]),
        Slide(
            ["This diagram shows how many elements are in each region."],
            [shaded_venn(counts)],
            [f"Add them for the total: {plus(counts)} = {_DIE.size}. So it is {value} again."],
        ),
        layout="question",
    )


def _exact(_game: Game, _code: str) -> Slide:
    empty = [it for it in REGIONS_OF_THREE if not _EVERY[it]]
    answer = [
        "A ∩ B′ ∩ C is empty. The only double with a 6 has a total of 12.",
        f"P(A ∩ B ∩ C) = {_EVERY['ABC']}/36.",
    ]
    return Slide([EVENTS], [_BLANK], answer, [diagram(_EVERY, empty)], for_plan=[diagram(_EVERY)])


SCREENS: Screens = {
    "three-events": _three_circles,
    "sort": _three_circles,
    "more-dice": lambda game, code: three_events(code),
    "exact": _exact,
    "signs": _signs,
    "counts": _elements_or_counts,
    "method": picture(shaded_venn(("",) * 4, [BOTH])),
}
BLANKS: Blanks = {"rolls": lambda game: _ROLLS}
