"""Two draws from a bag of two kinds, and ‘given that’ on a club's tree."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from classroom.exercises.questions.boxes import chance, out_of
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question
from classroom.exercises.questions.working import equals, plus
from classroom.figures.tree import Branch, start, turn_tree, twig
from classroom.figures.tree_diagram import draw_tree, label_tree
from classroom.lessons.shared.branches import (
    every_branch,
    named,
    route_to,
    scoring_routes,
    success,
    written,
)
from classroom.odds.apparatus import Bag
from classroom.rules.game import Game
from classroom.rules.wording.words import a, capital, counted, spoken

PUT_BACK, TOP_ONLY = "Put the first one back", "Only the top changed"
LEFT = "The first one is kept out. How many are left, in all and of that kind?"
Wanted = Callable[[str, str], bool]


def two_draws(bag: Bag, wanted: Wanted, *, put_back: bool = False) -> Branch:
    def second(first: str) -> list[Branch]:
        rest = bag.after(first, put_back=put_back)
        return [
            twig(capital(it), rest.counts[it], len(rest), scores=wanted(first, it))
            for it in bag.counts
        ]

    firsts = (twig(capital(it), count, len(bag), *second(it)) for it, count in bag.counts.items())
    return start("draw", ("First", "Second"), *firsts)


def both(kind: str) -> Wanted:
    return lambda first, second: first == second == kind


def multiplied(root: Branch) -> str:
    products = (" × ".join(map(written, route)) for route in scoring_routes(root))
    return f"{equals(plus(products), success(root))}."


def kept_out(label: str, bag: Bag, wanted: Wanted) -> Number:
    """Return the box for two draws when the first is not put back."""
    root = two_draws(bag, wanted)
    routes = [*scoring_routes(root)]
    slips = [
        Mistake(success(two_draws(bag, wanted, put_back=True)), PUT_BACK, LEFT),
        Mistake(success(root) * (len(bag) - 1) / len(bag), TOP_ONLY, LEFT),
    ]
    if routes[1:]:  # for one of each, those two mistakes are the same
        hint = "There is more than one route. Have you got them all?"
        slips[1:] = [Mistake(routes[0][-1].chance, "Missed a route", hint)]
    return chance(label, success(root), *slips, between="Label the second branches first.")


def label_the_tree(bag: Bag, text: str, places: Sequence[int]) -> Question:
    """Ask for the branches at `places`, of six, and then the chance of two of the first kind."""
    kind = bag.things[0]
    root = two_draws(bag, both(kind))
    asked = [every_branch(root)[place] for place in places]

    def box(branch: Branch) -> Number:
        route, had = route_to(root, branch), bag.counts[branch.name.lower()]
        slips = [Mistake(Fraction(had, len(bag)), PUT_BACK, LEFT)] if route[1:] else []
        if branch.ways < had:
            slips.append(Mistake(Fraction(branch.ways, len(bag)), TOP_ONLY, LEFT))
        return out_of(f"{named(route)}:", branch.ways, branch.out_of, *slips)

    return Question(
        "label-two-draws",
        givens=(*bag.counts.values(), *places),
        text=f"{text} Complete the tree.",
        parts=(*map(box, asked), kept_out(f"P(two {kind}s) =", bag, both(kind))),
        working=(f"After the first draw, {len(bag) - 1} names are left.", multiplied(root)),
        figure=label_tree(root, asked),
        hint=LEFT,
        solved=draw_tree(root, "fractions", lit=True),
    )


def given_that(its: Game, *, steps: bool = False) -> Question:
    """Ask for the chance that a turn had a second roll, given that it scored."""
    root, event = turn_tree(its), spoken(its.main)
    turns, (at_once, again, _) = root.whole_count, root.branches
    later, how = again.branches[0], again.name.lower()
    direct, by_way = (int(it.chance * turns) for it in (at_once, later))
    hint = f"You know that there was {a(event)}. Count only those."
    slips = (
        Mistake(Fraction(later.ways, later.out_of), "Turned the condition round", hint),
        Mistake(again.chance, "Ignored the condition", hint),
        Mistake(later.chance, "Read ‘given’ as ‘and’", hint),
    )
    count = Number(f"How many bring {a(event)}?", direct + by_way)
    given = out_of(
        f"Given that, work out the probability that it came from {a(how)}.",
        by_way,
        direct + by_way,
        *slips,
    )
    return Question(
        "given-on-a-tree",
        givens=(direct, again.ways, by_way, steps),
        text=f"The tree shows what the {its.name} expect from {counted(turns, its.turn_word)}. "
        f"You hear that one has brought {a(event)}.",
        parts=(count, given) if steps else (given,),
        working=(
            f"Those with {a(event)}: {direct} + {by_way} = {direct + by_way}.",
            f"Of those, {by_way} came by {a(how)}. So it is {by_way}/{direct + by_way}.",
        ),
        figure=draw_tree(root, "counts", room=0),
        hint=hint,
    )
