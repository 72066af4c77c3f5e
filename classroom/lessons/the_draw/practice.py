"""Taking counters without replacement: two of them, and then more colours and more draws."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import product

from classroom.exercises.questions.boxes import (
    aimed_at,
    also,
    different,
    explain,
    out_of,
    probability,
    why,
)
from classroom.exercises.questions.mistakes import added_chances, opposite
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.exercises.questions.working import as_fraction, plus
from classroom.figures.models import bag
from classroom.figures.tree_diagram import draw_tree, label_tree
from classroom.lessons.shared.bags import in_a_bag, some_counts
from classroom.lessons.shared.branches import every_branch, named, route_to, written
from classroom.lessons.the_draw import bags
from classroom.lessons.the_draw.bags import DEPENDENT
from classroom.lessons.the_draw.trees import LEFT, PUT_BACK, TOP_ONLY
from classroom.rules.wording.words import listed

_ROUTES = {
    "both are red": ("red", "red"),
    "both are blue": ("blue", "blue"),
    "the first is red and the second is blue": ("red", "blue"),
}


def _two_colours(s: QuestionContext) -> dict[str, int]:
    return some_counts(s, 2, range(2, 7) if s.level == 1 else range(3, 4 + 2 * s.level))


@aimed_at("P8", "P7")
def second_draw(s: QuestionContext) -> Question:
    counts = _two_colours(s)
    first, second = s.rng.pick(product(counts, repeat=2))
    total, left = sum(counts.values()), counts[second] - (first == second)
    slips = [Mistake(Fraction(counts[second], total), PUT_BACK, LEFT, total)]
    if first == second:
        slips.append(Mistake(Fraction(left, total), TOP_ONLY, LEFT, total))
    label = f"The first is {first}. Work out the probability that the second is {second}."
    return Question(
        "second-draw",
        givens=(*counts.values(), first, second),
        text=f"{in_a_bag(counts)} Ben takes one and keeps it. Then he takes another at random.",
        parts=(replace(probability("", left, total - 1, *slips), label=label),),
        working=(
            f"Count the counters that are left: {total} − 1 = {total - 1}.",
            f"Count the {second} ones that are left: {left}.",
            f"Write one over the other: {as_fraction(left, total - 1)}.",
        ),
        figure=bag(counts) if s.level == 1 else None,
    )


@aimed_at(*DEPENDENT)
def one_route(s: QuestionContext) -> Question:
    """Support is given the tree."""
    counts, event = _two_colours(s), s.rng.pick(_ROUTES)
    question = bags.question("two-counters", counts, event, bags.in_order(*_ROUTES[event]))
    return replace(
        question, figure=draw_tree(bags.tree(counts), "fractions") if s.level == 1 else None
    )


@aimed_at(*DEPENDENT)
def hinge(s: QuestionContext) -> Question:
    counts = _two_colours(s)
    question = bags.question("two-reds", counts, "both are red", bags.in_order("red", "red"))
    (box,), red, total = question.parts, counts["red"], sum(counts.values())
    assert isinstance(box, Number)
    added = added_chances(Fraction(red, total), Fraction(red - 1, total - 1))
    return replace(question, parts=(also(box, added),))


@aimed_at(*DEPENDENT)
def two_routes(s: QuestionContext) -> Question:
    counts, alike = _two_colours(s), s.rng.pick((True, False))
    event = "they are the same colour" if alike else "he takes one of each colour"
    return bags.question("two-counters", counts, event, lambda it: bags.all_alike(it) == alike)


@aimed_at(*DEPENDENT)
def three_draws(s: QuestionContext) -> Question:
    counts = some_counts(s, 2, range(3, 8))
    events = {f"all three are {it}": bags.in_order(it, it, it) for it in counts}
    if s.level == 3:
        events = {"all three are the same colour": bags.all_alike}
        events |= {f"exactly one is {it}": partial(_just_one, it) for it in counts}
    event = s.rng.pick(events)
    return bags.question("three-counters", counts, event, events[event], draws=3)


def _just_one(colour: str, route: Sequence[str]) -> bool:
    return route.count(colour) == 1


@aimed_at(*DEPENDENT)
def complete_the_tree(s: QuestionContext) -> Question:
    counts = _two_colours(s)
    root, routes = (
        bags.tree(counts),
        [("red", "red")] if s.level == 1 else [("red", "blue"), ("blue", "red")],
    )
    asked, total = [every_branch(root)[it] for it in (2, 4)], sum(counts.values())
    slip = Mistake(Fraction(counts["red"], total), PUT_BACK, LEFT, total)
    event = "both are red" if s.level == 1 else "he takes one of each colour"
    return Question(
        "complete-two-draws",
        givens=(*counts.values(), event),
        text=f"{bags.told(counts)} Complete the tree diagram.",
        parts=(
            *(out_of(f"{named(route_to(root, it))}:", it.ways, it.out_of, slip) for it in asked),
            bags.box(event, counts, routes),
        ),
        working=(
            f"Count what is left for each second branch: {listed(map(written, asked))}.",
            *bags.working(counts, routes),
        ),
        figure=label_tree(root, asked),
        solved=draw_tree(bags.tree(counts, routes), "fractions", lit=True),
    )


@aimed_at("P4", *DEPENDENT)
def three_colours(s: QuestionContext) -> Question:
    counts = some_counts(s, 3, range(2, 4 + 2 * s.level))
    question = bags.question("three-colours", counts, "they are the same colour", bags.all_alike)
    (box,) = question.parts
    assert isinstance(box, Number)
    if s.level < 3:
        return question
    value = 1 - Fraction(box.value)
    return replace(
        question,
        givens=(*counts.values(), "different"),
        parts=(
            probability("they are different colours", *value.as_integer_ratio(), opposite(value)),
        ),
        working=(
            "Find the opposite first, as it has fewer routes.",
            *question.working,
            f"Take that from 1: 1 − {box.value} = {value}.",
        ),
    )


@aimed_at(*DEPENDENT)
def two_bags(s: QuestionContext) -> Question:
    red, blue, other_red, other_blue = different(s.rng, range(2, 9), 4)
    total, after = red + blue, other_red + other_blue + 1
    ways = red * (other_red + 1), blue * other_red
    slip = Mistake(
        Fraction(other_red, after - 1),
        "Forgot the counter that moved",
        "Bag Y has one more counter now.",
    )
    each = [f"{it}/{total * after}" for it in ways]
    return Question(
        "move-a-counter",
        givens=(red, blue, other_red, other_blue),
        text=f"Bag X holds {red} red and {blue} blue counters. Bag Y holds {other_red} red and "
        f"{other_blue} blue. Amy moves a counter at random from X to Y. "
        "Then she takes a counter at random from Y.",
        parts=(probability("the counter from Y is red", sum(ways), total * after, slip),),
        working=(
            "She moves a red, then takes a red: "
            f"{red}/{total} × {other_red + 1}/{after} = {each[0]}.",
            "She moves a blue, then takes a red: "
            f"{blue}/{total} × {other_red}/{after} = {each[1]}.",
            f"Add the routes: {plus(each)} = {as_fraction(sum(ways), total * after)}.",
        ),
    )


@aimed_at("P8")
def wrong_branch(s: QuestionContext) -> Question:
    counts = _two_colours(s)
    red, total = counts["red"], sum(counts.values())
    question = why(
        "why-not-the-same-branch",
        givens=tuple(counts.values()),
        text=f"{bags.told(counts)} He says that the probability of two reds is "
        f"{red}/{total} × {red}/{total}. Explain his mistake.",
        full="The first red is not put back. "
        f"So the second fraction should be {red - 1}/{total - 1}.",
        partial="Says that a counter has gone, without the right second fraction.",
    )
    return explain(s, question, "After one red is taken, there are", "left", "fewer")


SKILLS = Skills(
    taught={
        "second": Skill(
            "The second draw", second_draw, letter="k", demand=1, levels=(1, 2), most=8
        ),
        "route": Skill(
            "Two draws, one route",
            one_route,
            letter="b",
            demand=1,
            method=("Multiplies, with one fewer for the second draw.",),
            most=6,
            tall=True,
        ),
        "routes": Skill(
            "Two draws, two routes",
            two_routes,
            letter="c",
            demand=2,
            levels=(2, 3),
            method=("Multiplies along one route.", "Adds both routes."),
            tall=True,
        ),
        "three": Skill(
            "Three draws",
            three_draws,
            letter="l",
            demand=3,
            levels=(2, 3),
            method=("Multiplies three branches.",),
            follows="three-names",
        ),
    },
    exam={
        "tree": Skill(
            "Label two draws",
            complete_the_tree,
            letter="h",
            demand=2,
            levels=(1, 2),
            method=("Multiplies along a route.",),
            tall=True,
        ),
        "colours": Skill(
            "Three colours",
            three_colours,
            letter="m",
            demand=3,
            levels=(2, 3),
            method=(
                "Uses one fewer for the second draw.",
                "Multiplies along one route.",
                "Adds all the routes that are needed.",
            ),
            follows="three-teams",
        ),
        "bags": Skill(
            "From one bag to another",
            two_bags,
            letter="n",
            demand=3,
            levels=(3,),
            method=(
                "Has the new total for the second bag.",
                "Multiplies along one route.",
                "Adds both routes.",
            ),
        ),
    },
    written=wrong_branch,
    hinge=hinge,
    homework=(
        {"second": 3, "route": 2},
        {"route": 2, "routes": 2, "three": 1},
        {"routes": 2, "three": 2, "colours": 1},
    ),
    starter=("second", "route", "routes"),
)
