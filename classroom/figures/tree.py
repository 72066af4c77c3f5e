"""A tree of what can happen, one stage after another. tree_diagram.py draws it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import lcm

from classroom.odds.paths import routes
from classroom.rules.game import Game, Roll
from classroom.rules.wording.words import spoken

MOST_LEAVES = 12
_ROLLS = ("First roll", "Second roll", "Third roll")


@dataclass(frozen=True)
class Branch:
    name: str
    ways: int
    out_of: int
    chance: Fraction  # of getting this far
    scores: bool  # it ends a route that the question is about
    branches: tuple["Branch", ...] = ()
    stages: tuple[str, ...] = ()  # at the root: the heading over each stage
    algebra: tuple[str, str] | None = None  # a top and a bottom to show in place of the numbers

    def walk(self, depth: int = 0) -> Iterator[tuple[int, "Branch"]]:
        yield depth, self
        for branch in self.branches:
            yield from branch.walk(depth + 1)

    @property
    def leaves(self) -> list["Branch"]:
        return [branch for _, branch in self.walk() if not branch.branches]

    @property
    def whole_count(self) -> int:
        """The fewest turns that put a whole number on every branch, in whole sets of throws."""
        return lcm(self.branches[0].out_of, *(b.chance.denominator for _, b in self.walk()))


def twig(name: str, ways: int, out_of: int, *onward: Branch, scores: bool = False) -> Branch:
    """A branch, with the branches that follow it, for building a tree by hand."""

    def after(branch: Branch) -> Branch:
        further = tuple(map(after, branch.branches))
        return replace(branch, chance=share * branch.chance, branches=further)

    share = Fraction(ways, out_of)
    return Branch(name, ways, out_of, share, scores, tuple(map(after, onward)))


def start(name: str, stages: tuple[str, ...], *branches: Branch) -> Branch:
    """The root of a tree. `name` is what is counted, such as "game"."""
    return Branch(name, 1, 1, Fraction(1), False, branches, stages)


def turn_tree(game: Game, *, whole: bool = False) -> Branch:
    """The tree for whether a turn has the main score or, with `whole`, for all its endings."""

    def grow(roll: Roll, chance: Fraction, points: int) -> tuple[Branch, ...]:
        branches, ways_left = [], roll.ways
        for outcome in roll.outcomes:
            ways, total = len(outcome.faces), points + game.worth(outcome)
            here = chance * Fraction(ways, roll.ways)
            reached = not whole and game.main in outcome.scores
            if outcome.then and not reached and (whole or routes(outcome.then[0], game.main)):
                onward = grow(outcome.then[0], here, total)
                branches.append(Branch(outcome.name, ways, roll.ways, here, False, onward))
            elif reached or whole:
                name = outcome.name if reached else f"{outcome.name} ({total})"
                branches.append(Branch(name, ways, roll.ways, here, reached or total > 0))
            else:
                continue
            ways_left -= ways
        if ways_left:
            rest = chance * Fraction(ways_left, roll.ways)
            branches.append(Branch(f"No {spoken(game.main)}", ways_left, roll.ways, rest, False))
        return tuple(branches)

    return start(game.turn_word, _ROLLS, *grow(game.opening, Fraction(1), 0))


def can_draw(root: Branch) -> bool:
    deepest = max(depth for depth, _ in root.walk())
    return len(root.leaves) <= MOST_LEAVES and deepest <= 3 and root.whole_count < 10_000
