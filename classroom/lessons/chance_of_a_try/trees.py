"""Trees with two routes to success: one at once, and one by way of a second go."""

from dataclasses import replace
from fractions import Fraction

from classroom.exercises.questions.boxes import chance, number
from classroom.exercises.questions.mistakes import added_chances, every_follow_up_scores
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.working import equals, plus
from classroom.figures.tree import Branch, start, twig
from classroom.lessons.shared.branches import named, route_to, scoring_routes, success, written
from classroom.rules.seeded_random import SeededRandom


def spinner_and_bag(rng: SeededRandom) -> tuple[list[str], Branch]:
    """Return a spinner's sectors and its tree. W wins, and B earns a counter from a bag."""
    sectors, wins, bags, red, counters = rng.pick(
        (sectors, wins, bags, red, counters)
        for sectors in (5, 6, 8, 10)
        for wins, bags in ((1, 2), (1, 3), (2, 1), (2, 3), (3, 2), (1, 4))
        for counters in (3, 4, 5)
        for red in range(1, counters)
        if wins + bags < sectors and 2 * red != counters and wins * counters != bags * red
        if bags * counters not in (red * sectors, (counters - red) * sectors)  # or two slips agree
    )

    draws = twig("Win", red, counters, scores=True), twig("Lose", counters - red, counters)
    losses = sectors - wins - bags
    spins = (
        twig("Win", wins, sectors, scores=True),
        twig("Bag", bags, sectors, *draws),
        twig("Lose", losses, sectors),
    )
    return rng.shuffled("W" * wins + "B" * bags + "L" * losses), start(
        "game", ("Spinner", "Bag"), *spins
    )


def count_box(root: Branch, branch: Branch, turns: int) -> Number:
    *before, _ = route = route_to(root, branch)
    slips = []
    if before:
        hint = "Not all of them go this way. What fraction do?"
        slips.append(every_follow_up_scores(before[0].chance * turns, hint))
        hint = "Only those that came down the branch before are shared out here."
        whole = Fraction(turns * branch.ways, branch.out_of)
        slips.append(Mistake(whole, "Shared out the whole", hint))
    return number(f"{named(route)}:", branch.chance * turns, *slips)


def second_route_box(root: Branch) -> Number:
    _, (first, second) = scoring_routes(root)
    alone = Fraction(second.ways, second.out_of)
    return chance(
        f"P({named((first, second)).lower()}) =",
        second.chance,
        added_chances(first.chance, alone),
        Mistake(alone, "Gave only the second branch", "You must get to that branch first."),
    )


def success_box(root: Branch, event: str, turns: int = 0) -> Number:
    """Return the box for P(event). With `turns`, the key gives it as a count out of those."""
    (at_once,), (first, second) = scoring_routes(root)
    value, both = success(root), "There are two routes. Have you got both?"
    added = at_once.chance + first.chance
    box = chance(
        f"P({event}) =",
        value,
        every_follow_up_scores(added, "The second go can fail."),
        *(Mistake(end.chance, "Missed a route", both) for end in (at_once, second)),
        Mistake(
            added + Fraction(second.ways, second.out_of),
            "Added along a branch",
            "Multiply along a route. Add only whole routes.",
        ),
        between="Find the probability of each route first.",
    )
    return replace(box, worked_as=f"{value * turns}/{turns}" if turns else "")


def by_counts(root: Branch, event: str, turns: int) -> tuple[str, ...]:
    lines, ends = [], []
    for route in scoring_routes(root):
        counts = [turns, *(branch.chance * turns for branch in route)]
        shares = zip(route, counts, counts[1:], strict=False)
        steps = (f"{written(branch)} of {before} = {after}" for branch, before, after in shares)
        lines.append(f"{named(route)}: {', and '.join(steps)}.")
        ends.append(counts[-1])
    total = success(root) * turns
    return (*lines, f"In all: {equals(plus(ends), total)}. So P({event}) is {total}/{turns}.")


def by_fractions(root: Branch, event: str) -> tuple[str, ...]:
    products = (" × ".join(map(written, route)) for route in scoring_routes(root))
    return (f"P({event}) = {equals(plus(products), success(root))}.",)
