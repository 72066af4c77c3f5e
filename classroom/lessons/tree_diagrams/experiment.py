"""Two kicks, each with one die."""

from collections import Counter
from collections.abc import Sequence

from classroom.figures.tree import Branch, start, twig
from classroom.figures.tree_diagram import label_tree
from classroom.rules.wording.words import counted
from classroom.script.screens import Slide
from classroom.script.tallying import Tallying

GOOD = range(3, 7)
STAGES = "First kick", "Second kick"
Kicks = tuple[bool, bool]


def kicks_tree(
    first: int = len(GOOD), second: int = len(GOOD), lit: Sequence[Kicks] = ()
) -> Branch:
    """Return the tree for two kicks that are good on so many faces."""

    def half(name: str, ways: int, good: bool) -> Branch:
        then_good = twig("Good", second, 6, scores=(good, True) in lit)
        return twig(
            name, ways, 6, then_good, twig("Miss", 6 - second, 6, scores=(good, False) in lit)
        )

    return start("round", STAGES, half("Good", first, True), half("Miss", 6 - first, False))


def _so_far(tally: Counter[Kicks]) -> Slide:
    if not (total := tally.total()):
        return Slide(
            ["Each round is two kicks. What will 36 rounds give?"],
            [label_tree(kicks_tree(), total=36, all_blank=True)],
        )

    def half(name: str, good: bool) -> Branch:
        size = tally[good, True] + tally[good, False]
        ends = (
            twig(it, tally[good, then], size or 1) for it, then in (("Good", True), ("Miss", False))
        )
        return twig(name, size, total, *ends)

    tree = label_tree(start("round", STAGES, half("Good", True), half("Miss", False)), total=total)
    return Slide([f"Both were good in {tally[True, True]:,} of {counted(total, 'round')}."], [tree])


def two_kicks(code: str) -> Tallying:
    return Tallying(code, lambda rng: tuple(it in GOOD for it in rng.dice(2)), _so_far, (36, 900))
