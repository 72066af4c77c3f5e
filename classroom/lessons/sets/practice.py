"""Set notation: listing, shading and probabilities. Core and stretch go on to three sets."""

from functools import partial

from classroom.exercises.questions.boxes import aimed_at, explain, why
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.figures.venn import BOTH, FIRST_ONLY, SECOND_ONLY
from classroom.lessons.sets import three_sets, two_sets
from classroom.lessons.sets.notation import SetName
from classroom.rules.wording.words import listed


@aimed_at(*two_sets.SETS)
def listed_twice(s: QuestionContext) -> Question:
    numbers = two_sets.Numbers.drawn(s)
    first, second = (numbers.within((it, BOTH)) for it in (FIRST_ONLY, SECOND_ONLY))
    both = numbers.within((BOTH,))
    question = why(
        "why-not-add-the-sets",
        givens=numbers,
        text=f"A = {two_sets.braces(first)} and B = {two_sets.braces(second)}. "
        f"Sam says that A ∪ B has {len(first) + len(second)} elements. Explain his mistake.",
        full=f"He has counted {listed(both)} twice. It has {len({*first, *second})} elements.",
        partial="Gives the right number, or says that he counted twice, but not both.",
    )
    return explain(s, question, "Both sets have", "twice", "element")


SKILLS = Skills(
    taught={
        "list": Skill(
            "List the elements",
            two_sets.elements,
            letter="a",
            follows="list-the-elements",
            demand=1,
            most=5,
            tall=True,
        ),
        "shade": Skill(
            "Shade a set",
            two_sets.regions,
            letter="b",
            demand=1,
            levels=(1, 2),
            most=5,
            follows="name-the-shading",
        ),
        "probability": Skill(
            "Probabilities in set notation",
            two_sets.in_notation,
            letter="c",
            demand=2,
            most=5,
            follows="probability-of-a-set",
        ),
        "three": Skill(
            "Three sets",
            three_sets.read,
            letter="d",
            demand=2,
            levels=(2, 3),
            method=("Adds the right regions.",),
            most=5,
            follows="three-sets dice-in-three-sets",
            tall=True,
        ),
    },
    exam={
        "both": Skill(
            "From a list to a probability",
            two_sets.list_then_chance,
            letter="e",
            demand=2,
            levels=(1, 2),
            method=("Finds the elements in the event.",),
            follows="list-then-probability",
        ),
        "words": Skill(
            "Complete a diagram of three sets",
            three_sets.from_words,
            letter="f",
            demand=3,
            levels=(2, 3),
            method=(
                "Fills in the middle and one overlap.",
                "Fills in one whole circle.",
                "Fills in all three circles.",
            ),
            follows="three-sets-from-words",
            tall=True,
        ),
        "algebra": Skill(
            "A Venn diagram with algebra",
            two_sets.with_algebra,
            letter="g",
            demand=3,
            levels=(3,),
            method=("Forms an equation.", "Solves it.", "Counts those in the event."),
            follows="venn-with-x",
        ),
    },
    written=listed_twice,
    hinge=partial(two_sets.in_notation, names=[SetName(("A′", "B"), "∩")]),
    homework=(
        {"shade": 5},
        {"probability": 3, "list": 3},
        {"probability": 3, "list": 3},
    ),
    starter=("list",),
)
