"""Support estimates and uses ratios. The others go on to form and solve a quadratic."""

from dataclasses import replace
from functools import partial

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import why
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.worked import worked
from classroom.lessons.unknown_bags import contents, quadratics

_THINGS = "bibs"


def example(s: QuestionContext) -> Question:
    return replace(worked(contents.from_a_ratio(replace(s, level=1), "cones")), kind="example")


def reason(s: QuestionContext) -> Question:
    if s.level > 1:
        return quadratics.show_that(s, _THINGS)
    question = why(
        "why-not-sure",
        text="Jo takes a bib from a bag and puts it back, 20 times. She never gets green. "
        "Can she be sure that there are no green bibs? Say why.",
        full="No. There could be one that she has missed by luck. More draws would make her surer.",
        partial="Says that she cannot be sure, with no reason.",
        starter="There could be",
        bank=("luck", "miss", "more draws"),
    )
    return replace(question, objectives=("P5",))


_ESTIMATE, _RATIO, _IN_X, _COUNT, _EXPRESSION, _SOLVE = (
    partial(it, things=_THINGS)
    for it in (
        contents.estimate,
        contents.from_a_ratio,
        contents.in_terms_of_x,
        contents.ratio_and_count,
        quadratics.expression,
        quadratics.solve,
    )
)


_BOTH = partial(quadratics.ratio_and_two_draws, things=_THINGS)
EDITION_4 = Edition(
    support=(_ESTIMATE, _RATIO, _COUNT, _IN_X, reason),
    core=(_ESTIMATE, _RATIO, _IN_X, _EXPRESSION, reason, _SOLVE),
    stretch=(_RATIO, _IN_X, _EXPRESSION, reason, _SOLVE, _BOTH),
    exit=partial(contents.ratio_and_count, things="balls"),
    chart_for=(),
    example=example,
)
