"""Two events, and the four regions that they cut a sample space into."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import TypeVar

from classroom.exercises.questions.boxes import out_of
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.working import plus
from classroom.figures.venn import BOTH, FIRST_ONLY, NEITHER, REGIONS, SECOND_ONLY
from classroom.rules.game import Faces, every_throw

T = TypeVar("T")
EITHER = FIRST_ONLY, BOTH, SECOND_ONLY
OUR_EVENTS = "Double", "10 or 11"


def sort(
    outcomes: Iterable[T], first: Callable[[T], bool], second: Callable[[T], bool]
) -> list[list[T]]:
    regions: list[list[T]] = [[] for _ in REGIONS]
    for it in outcomes:
        if first(it):
            regions[BOTH if second(it) else FIRST_ONLY].append(it)
        else:
            regions[SECOND_ONLY if second(it) else NEITHER].append(it)
    return regions


def is_double(throw: Faces) -> bool:
    return throw[0] == throw[1]


OUR_REGIONS = sort(every_throw(2), is_double, lambda throw: sum(throw) in (10, 11))
OUR_COUNTS = [*map(len, OUR_REGIONS)]


def share(label: str, counts: Sequence[int], *regions: int) -> tuple[Number, str]:
    """Return the box and the working for an event that is made of these regions."""
    ways, total, slips = sum(counts[it] for it in regions), sum(counts), []
    if regions == EITHER and counts[BOTH]:
        twice, lost = (Fraction(ways + it, total) for it in (counts[BOTH], -counts[BOTH]))
        slips += [
            Mistake(twice, "Counted the overlap twice", "Some are in both. Count them once."),
            Mistake(lost, "Left out the overlap", "‘Or’ takes in those that are in both."),
        ]
    elif regions == (BOTH,):
        hint = "‘And’ needs both at once."
        slips += [Mistake(1 - Fraction(counts[NEITHER], total), "Read ‘and’ as ‘or’", hint)]
    if NEITHER not in regions and counts[NEITHER]:
        hint = "Those in neither count towards the total too."
        inside = Fraction(ways, total - counts[NEITHER])
        slips.append(Mistake(inside, "Left ‘neither’ out of the total", hint))
    added = f"{plus(counts[it] for it in regions)} = " if len(regions) > 1 else ""
    return out_of(f"{label} =", ways, total, *slips), f"{label}: {added}{ways} out of {total}."
