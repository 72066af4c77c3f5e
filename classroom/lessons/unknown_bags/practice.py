"""Ratio and algebra in probability. Core and stretch go on to quadratic equations."""

from dataclasses import replace
from math import gcd

from classroom.exercises.questions.boxes import explain, why
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.lessons.unknown_bags import contents, quadratics


def written(s: QuestionContext) -> Question:
    """Above support, it is a ‘show that’."""
    if s.level > 1:
        return quadratics.show_that(s)
    red = s.rng.pick((1, 2, 3))
    blue = s.rng.pick(it for it in range(red + 1, 8) if gcd(red, it) == 1)
    question = why(
        "why-not-part-over-part",
        givens=(red, blue),
        text=f"A bag has red and blue counters in the ratio {red} : {blue}. "
        "Lee says that the probability "
        f"of red is {red}/{blue}. Explain his mistake.",
        full=f"There are {red + blue} parts in all, not {blue}. So it is {red}/{red + blue}.",
        partial="Gives the right fraction with no reason, or the reason with no fraction.",
    )
    return explain(
        s, replace(question, objectives=contents.RATIO), "He should add", "parts", "out of"
    )


SKILLS = Skills(
    taught={
        "estimate": Skill(
            "Estimate what is in a bag",
            contents.estimate,
            letter="a",
            demand=1,
            levels=(1,),
            follows="estimate-the-reds",
        ),
        "ratio": Skill(
            "Probability from a ratio",
            contents.from_a_ratio,
            letter="b",
            demand=1,
            follows="from-a-ratio",
        ),
        "x": Skill(
            "Probabilities in terms of x",
            contents.in_terms_of_x,
            letter="c",
            demand=2,
            method=("Uses the fact that they add up to 1.",),
            follows="probabilities-in-x",
        ),
        "expression": Skill(
            "Write an expression",
            quadratics.expression,
            letter="d",
            demand=2,
            levels=(2, 3),
            follows="expression-in-n",
        ),
        "quadratic": Skill(
            "Form and solve a quadratic",
            quadratics.solve,
            letter="e",
            demand=3,
            levels=(2, 3),
            method=("Writes the product of two branches.", "Reaches a quadratic equation."),
            most=3,
            follows="solve-for-n",
            tall=True,
        ),
    },
    exam={
        "count": Skill(
            "From a ratio to a count",
            contents.ratio_and_count,
            letter="f",
            demand=2,
            levels=(1, 2),
            method=("Finds one part.",),
            follows="ratio-and-count",
        ),
        "both": Skill(
            "A ratio, and two draws",
            quadratics.ratio_and_two_draws,
            letter="h",
            follows="ratio-and-two-draws",
            demand=3,
            levels=(3,),
            method=(
                "Writes the numbers of counters with one letter.",
                "Writes the second branch.",
                "Forms an equation.",
                "Clears its fractions.",
            ),
        ),
        "sweets": Skill(
            "Find an unknown number of sweets",
            quadratics.how_many_blue,
            letter="g",
            demand=3,
            levels=(2, 3),
            method=(
                "Writes the second branch with a letter.",
                "Forms an equation from the product.",
                "Reaches a quadratic equation.",
                "Solves it.",
            ),
        ),
    },
    written=written,
    hinge=contents.from_a_ratio,
    homework=(
        {"ratio": 2, "estimate": 1, "x": 2},
        {"quadratic": 1, "ratio": 2, "x": 1, "expression": 1},
        {"quadratic": 1, "ratio": 1, "x": 1, "expression": 2},
    ),
    starter=("ratio", "x", "estimate", "expression"),
)
