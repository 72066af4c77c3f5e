"""Frequency trees first, and then probability trees. Support multiplies no probabilities."""

from classroom.exercises.questions.boxes import aimed_at, different, explain, number, why
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.figures.models import bar
from classroom.figures.tree import start, twig
from classroom.figures.tree_diagram import label_tree
from classroom.lessons.shared.bags import TENTHS
from classroom.lessons.tree_diagrams import frequency_trees, probability_trees
from classroom.odds.distribution import decimal


@aimed_at("P1", "P2")
def count_along(s: QuestionContext) -> Question:
    """A route in counts. It needs no picture, so it gives support a starter."""
    first, second = different(s.rng, (2, 3, 4, 5), 2)
    end = s.rng.pick(range(2, 7))
    total = end * first * second
    slip = Mistake(total // second, "Shared out the whole", "Share only the seeds that grow.")
    root = start(
        "seed",
        ("Spring", "Summer"),
        twig(
            "Grows",
            1,
            first,
            twig("Flowers", 1, second, scores=True),
            twig("Does not", second - 1, second),
        ),
        twig("Does not", first - 1, first),
    )
    return Question(
        "count-along",
        givens=(total, first, second),
        text=f"Ivy plants {total} seeds. 1/{first} of them grow. 1/{second} of those flower.",
        parts=(number("How many flower?", end, slip),),
        working=(
            f"Find how many grow: {total} ÷ {first} = {total // first}.",
            f"Share those out: {total // first} ÷ {second} = {end}.",
        ),
        figure=bar([""] * first, total, [0]),
        solved=label_tree(root, total=total, lit=True),
    )


@aimed_at("P4", "P6")
def spot_the_error(s: QuestionContext) -> Question:
    rain = s.rng.pick(TENTHS)
    dry = s.rng.pick(it for it in TENTHS if it not in (rain, 1 - rain))
    question = why(
        "why-branches-add-to-one",
        givens=(rain, dry),
        text="Sam draws a pair of branches. "
        f"He writes {decimal(rain)} for ‘rain’, and {decimal(dry)} "
        "for ‘no rain’. Explain how you know that he has made a mistake.",
        full="One of the two must happen, so they must add up to 1. "
        f"His make {decimal(rain + dry)}.",
        partial="Says that they do not add up to 1, without saying why they must.",
    )
    return explain(s, question, "The two branches must", "add up to", "certain")


SKILLS = Skills(
    taught={
        "frequency": Skill(
            "Complete a frequency tree",
            frequency_trees.complete,
            letter="a",
            demand=1,
            most=2,
            follows="complete-a-frequency-tree",
        ),
        "read": Skill(
            "Read a frequency tree",
            frequency_trees.read,
            letter="b",
            demand=1,
            levels=(1, 2),
            most=5,
            follows="survey-on-a-tree",
            tall=True,
        ),
        "count": Skill(
            "Count along a route",
            count_along,
            letter="c",
            demand=1,
            levels=(1,),
            follows="expected-kicks coin-then-spinner",
        ),
        "label": Skill(
            "Label the branches",
            probability_trees.label,
            letter="d",
            demand=2,
            levels=(1,),
            most=2,
        ),
        "decimals": Skill(
            "Decimals on a tree",
            probability_trees.in_decimals,
            letter="e",
            demand=2,
            levels=(2, 3),
            method=("Multiplies along a route.",),
            follows="two-steps-on-a-tree",
            tall=True,
        ),
        "fractions": Skill(
            "Draw a tree, and multiply",
            probability_trees.in_fractions,
            letter="f",
            demand=2,
            levels=(2, 3),
            method=("Multiplies along a route.",),
            follows="both-kicks",
            tall=True,
        ),
    },
    exam={
        "counts": Skill(
            "From a frequency tree to a probability",
            frequency_trees.complete_and_use,
            letter="g",
            demand=2,
            levels=(1, 2),
            tall=True,
        ),
        "exactly-one": Skill(
            "Complete a tree, and add two routes",
            probability_trees.label_and_use,
            letter="h",
            demand=3,
            levels=(2, 3),
            method=("Multiplies along both routes.",),
            follows="label-and-use",
            tall=True,
        ),
        "backwards": Skill(
            "Work back along a route",
            probability_trees.backwards,
            letter="i",
            demand=3,
            levels=(3,),
            method=(
                "Divides to find the second branch.",
                "Multiplies along one route.",
                "Adds both routes.",
            ),
            follows="two-steps-backwards",
        ),
    },
    written=spot_the_error,
    hinge=probability_trees.in_fractions,
    homework=(
        {"read": 4, "count": 1},
        {"decimals": 3, "fractions": 2},
        {"fractions": 2, "decimals": 3},
    ),
    starter=("count", "fractions"),
)
