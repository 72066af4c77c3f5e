"""Independent goes: their tree, and the boxes for none and for at least one."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from classroom.exercises.questions.boxes import chance
from classroom.exercises.questions.mistakes import opposite
from classroom.exercises.questions.parts import Mistake, Number
from classroom.figures.tree import Branch, start, twig

Goes = Sequence[Fraction]  # the probability of success on each


def none_in(goes: Goes) -> Fraction:
    return Fraction(prod(1 - go for go in goes))


def tree(goes: Goes, hit: str = "Yes", miss: str = "No") -> Branch:
    """Return the tree of these goes. The route that it is about is the one with no success."""

    def grow(left: Goes, *, all_missed: bool) -> tuple[Branch, ...]:
        if not left:
            return ()
        (ways, total), rest = left[0].as_integer_ratio(), left[1:]
        onward = grow(rest, all_missed=all_missed)
        return (
            twig(hit, ways, total, *grow(rest, all_missed=False)),
            twig(miss, total - ways, total, *onward, scores=all_missed and not rest),
        )

    return start("start", ("First go", "Second go"), *grow(goes, all_missed=True))


def none_box(goes: Goes, label: str = "P(none) =") -> Number:
    hint = "Every go must miss. That is rarer than one miss, so do not add."
    added = Mistake(sum(1 - go for go in goes), "Added along a branch", hint)
    not_all = Mistake(
        1 - prod(goes), "Took 'none' as 'not all'", "Follow the route that misses every time."
    )
    return chance(label, none_in(goes), added, not_all)


def at_least_one_box(goes: Goes, label: str = "P(at least one) =") -> Number:
    hint = "It could happen more than once, so adding counts too much. Find P(none) first."
    value = 1 - none_in(goes)
    return chance(
        label,
        value,
        Mistake(sum(goes), "Added the chances for 'at least one'", hint),
        Mistake(prod(goes), "Found all, not at least one", "That is for a success every time."),
        opposite(value),
    )


def through_none(goes: Goes) -> tuple[str, str]:
    none = none_in(goes)
    return (
        f"P(none) = {' × '.join(str(1 - go) for go in goes)} = {none}.",
        f"P(at least one) = 1 − {none} = {1 - none}.",
    )
