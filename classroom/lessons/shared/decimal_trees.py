"""The tree that exams set: an everyday story in two steps, with decimals on its branches."""

from classroom.exercises.questions.boxes import aimed_at, in_decimals, tenths
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.figures.tree import Branch, start, twig
from classroom.figures.tree_diagram import draw_tree, label_tree
from classroom.lessons.shared.branches import named, route_to, success
from classroom.odds.distribution import decimal

_STORIES = (
    ("day", ("Weather", "Bus"), "Wet", "Dry", "Late", "On time", "the weather, and for a bus"),
    ("trip", ("Travel", "Arrival"), "Walk", "Cycle", "Early", "Not early", "Zara’s trip to school"),
    (
        "seed",
        ("Place", "Result"),
        "Sun",
        "Shade",
        "Grows",
        "Fails",
        "a seed that falls in a garden",
    ),
    (
        "day",
        ("Weather", "Ferry"),
        "Windy",
        "Calm",
        "Sails",
        "Stays",
        "the weather, and for a ferry",
    ),
)


@aimed_at("P6", "P8", "7.SP.C.8")
def decimal_tree(s: QuestionContext) -> Question:
    name, stages, one, other, hit, miss, story = s.rng.pick(_STORIES)
    first, *then = tenths(s.rng, 3)
    then.sort(reverse=hit != "Sails")  # so that the story rings true

    def ends(ways: int) -> tuple[Branch, Branch]:
        return twig(hit, ways, 10, scores=True), twig(miss, 10 - ways, 10)

    ways, after_one, after_other = (int(10 * it) for it in (first, *then))
    firsts = twig(one, ways, 10, *ends(after_one)), twig(other, 10 - ways, 10, *ends(after_other))
    root = start(name, stages, *firsts)
    asked = {root.branches[1]: 1 - first, root.branches[0].branches[1]: 1 - then[0]}
    routes = [it.branches[0].chance for it in root.branches]
    slips = (
        Mistake(routes[0], "Missed a route", "There are two routes. Have you got both?"),
        Mistake(sum(then), "Left out the first branches", "Multiply along each route first."),
    )
    products = (
        f"{decimal(go)} × {decimal(it)}" for go, it in zip((first, 1 - first), then, strict=True)
    )
    return Question(
        "decimal-tree",
        givens=(name, ways, after_one, after_other),
        text=f"The tree diagram shows the probabilities for {story}. "
        f"Complete it, and work out P({hit.lower()}). Use decimals.",
        parts=(
            *(in_decimals(f"{named(route_to(root, it))}:", value) for it, value in asked.items()),
            in_decimals(f"P({hit.lower()}) =", success(root), *slips),
        ),
        working=(
            "Each pair of branches adds up to 1.",
            f"{' + '.join(products)} = {decimal(sum(routes))}.",
        ),
        figure=label_tree(root, [*asked], decimals=True),
        hint="Multiply along each route. Then add the routes.",
        solved=draw_tree(root, "decimals", lit=True),
    )
