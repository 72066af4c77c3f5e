"""Routes through a tree of two goes, and the boxes that label its branches."""

from collections.abc import Iterator
from fractions import Fraction

from classroom.exercises.questions.boxes import out_of
from classroom.exercises.questions.mistakes import odds_slip
from classroom.exercises.questions.parts import Mistake, Number
from classroom.figures.tree import Branch

Route = tuple[Branch, ...]


def every_branch(root: Branch) -> list[Branch]:
    """Return the first go's branches, then the second's."""
    return [branch for _, branch in sorted(root.walk(), key=lambda pair: pair[0])][1:]


def scoring_routes(root: Branch) -> Iterator[Route]:
    for branch in root.branches:
        if branch.scores:
            yield (branch,)
        yield from ((branch, *rest) for rest in scoring_routes(branch))


def success(root: Branch) -> Fraction:
    return sum((route[-1].chance for route in scoring_routes(root)), Fraction())


def written(branch: Branch) -> str:
    return f"{branch.ways}/{branch.out_of}"


def named(route: Route) -> str:
    first, *rest = (branch.name for branch in route)
    at_once = " at once" if route[0].scores and not rest else ""
    return ", then ".join([first + at_once, *map(str.lower, rest)])


def route_to(root: Branch, end: Branch) -> Route:
    """Return the branches that lead to `end`, in a tree that is two deep."""
    return (*(first for first in root.branches if any(it is end for it in first.branches)), end)


def branch_box(root: Branch, branch: Branch) -> Number:
    route = route_to(root, branch)
    slips = [odds_slip(branch.ways, branch.out_of)]
    if route[1:]:
        hint = "A branch shows the probability for that go alone. Do not multiply yet."
        slips.append(Mistake(branch.chance, "Put a whole route on one branch", hint))
    return out_of(f"{named(route)}:", branch.ways, branch.out_of, *slips)
