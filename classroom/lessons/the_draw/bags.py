"""Questions on taking things out of a bag, and keeping them out."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import perm

from classroom.exercises.questions.boxes import probability
from classroom.exercises.questions.mistakes import missed_route
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question
from classroom.exercises.questions.working import as_fraction, plus, times_out
from classroom.figures.tree import Branch
from classroom.figures.tree_diagram import draw_tree
from classroom.lessons.shared.bags import in_a_bag
from classroom.lessons.the_draw.trees import LEFT, PUT_BACK, TOP_ONLY, two_draws
from classroom.odds.apparatus import Bag
from classroom.rules.wording.words import capital

DEPENDENT = ("P6", "P8", "7.SP.C.8")
Wanted = Callable[[Sequence[str]], bool]


def _routes(counts: Mapping[str, int], draws: int, wanted: Wanted) -> list[tuple[str, ...]]:
    contents = Bag.of(**counts)
    return [it for it in product(counts, repeat=draws) if wanted(it) and contents.chance(*it)]


def _product(counts: Mapping[str, int], route: Sequence[str]) -> str:
    total = sum(counts.values())
    return times_out(
        f"{counts[it] - route[:n].count(it)}/{total - n}" for n, it in enumerate(route)
    )


def _ways(counts: Mapping[str, int], *routes: Sequence[str]) -> tuple[int, int]:
    """Return the probability of these routes, as a fraction that is not cancelled."""
    orders, contents = perm(sum(counts.values()), len(routes[0])), Bag.of(**counts)
    return int(sum(contents.chance(*it) for it in routes) * orders), orders


def box(event: str, counts: Mapping[str, int], routes: Sequence[Sequence[str]]) -> Number:
    contents, (ways, orders), draws = Bag.of(**counts), _ways(counts, *routes), len(routes[0])
    slips = [Mistake(sum(contents.chance(*it, put_back=True) for it in routes), PUT_BACK, LEFT)]
    if routes[1:]:
        slips.append(missed_route(contents.chance(*routes[0])))
    else:
        slips.append(Mistake(Fraction(ways, len(contents) ** draws), TOP_ONLY, LEFT))
    return probability(event, ways, orders, *slips)


def working(counts: Mapping[str, int], routes: Sequence[Sequence[str]]) -> tuple[str, ...]:
    each = ["{}/{}".format(*_ways(counts, it)) for it in routes]
    total = as_fraction(*_ways(counts, *routes))
    if not routes[1:]:
        return (
            "Each counter that is taken leaves one fewer in the bag.",
            f"Multiply along the route: {_product(counts, routes[0])} = {total}.",
        )
    lines = (
        f"{capital(', '.join(it))}: {_product(counts, it)} = {value}."
        for it, value in zip(routes, each, strict=True)
    )
    return *lines, f"Add the routes: {plus(each)} = {total}."


def told(counts: Mapping[str, int], draws: int = 2) -> str:
    return (
        f"{in_a_bag(counts)} Ben takes {('two', 'three')[draws - 2]} at random, without "
        "replacement."
    )


def tree(counts: Mapping[str, int], routes: Sequence[Sequence[str]] = ()) -> Branch:
    return two_draws(Bag.of(**counts), lambda *route: route in routes)


def question(
    kind: str, counts: Mapping[str, int], event: str, wanted: Wanted, draws: int = 2
) -> Question:
    routes = _routes(counts, draws, wanted)
    small = draws == len(counts) == 2
    return Question(
        kind,
        givens=(*counts.values(), event),
        text=told(counts, draws),
        parts=(box(event, counts, routes),),
        working=working(counts, routes),
        solved=draw_tree(tree(counts, routes), "fractions", lit=True) if small else None,
    )


def in_order(*colours: str) -> Wanted:
    return lambda route: tuple(route) == colours


def all_alike(route: Sequence[str]) -> bool:
    return len(set(route)) == 1
