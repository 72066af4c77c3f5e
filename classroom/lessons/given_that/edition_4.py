"""Support reads diagrams, core tests for independence, and stretch turns a condition round."""

from dataclasses import replace
from functools import partial

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import aimed_at, why
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.totals import throws_of
from classroom.exercises.questions.worked import worked
from classroom.figures.dice import grid
from classroom.lessons.given_that import conditions
from classroom.lessons.given_that.conditions import GIVEN
from classroom.lessons.shared import two_steps
from classroom.lessons.shared.surveys import CLUB_STORIES
from classroom.rules.game import every_throw


def example(s: QuestionContext) -> Question:
    question = conditions.in_a_table(replace(s, level=1), CLUB_STORIES)
    return replace(worked(question), kind="example", figure=question.figure)


@aimed_at("P7", *GIVEN)
def given_the_dice(s: QuestionContext) -> Question:
    face, least = s.rng.pick(range(2, 6)), s.rng.pick(range(6, 10))
    high = throws_of(range(least, 13))
    both = [it for it in high if face in it]
    label = (
        f"Given that the total is {least} or more, work out the probability of at least one {face}."
    )
    return Question(
        "given-the-dice",
        givens=(least, face),
        text="Two fair dice are rolled.",
        parts=(
            conditions.given_box(
                label, len(both), len(high), sum(face in it for it in every_throw(2)), 36
            ),
        ),
        working=(
            f"Count only the squares with {least} or more: {len(high)}.",
            f"Count those with a {face}, and write one over the other: {len(both)}/{len(high)}.",
        ),
        figure=grid(cell=25),
        hint="Cross out the squares that you know did not happen.",
        solved=grid(high, cell=25),
    )


@aimed_at(*GIVEN)
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        return why(
            "why-news-helps",
            text="A die is rolled. You are told that the number is even. "
            "Why is a 6 now more likely?",
            full="Only 2, 4 and 6 are left. So the probability goes from 1/6 to 1/3.",
            partial="Says that there are fewer numbers left, without the probabilities.",
            starter="The only numbers left are",
            bank=("outcomes", "out of"),
        )
    if s.level == 2:
        return why(
            "why-not-turned-round",
            text="Kai says: ‘Nearly all rugby professionals are strong. "
            "So if you are strong, you are "
            "probably a rugby professional.’ Explain his mistake.",
            full="He has turned the condition round. "
            "Professionals are very few of all strong people.",
            partial="Says that other people are strong too, without saying which group is counted.",
        )
    return why(
        "why-exclusive-is-dependent",
        text="A and B are mutually exclusive, and each can happen. "
        "Explain why they cannot be independent.",
        full="Given A, the probability of B is 0. Without that news it is more than 0. "
        "So A changes it.",
        partial="Says that they cannot both happen, without comparing two probabilities.",
    )


_TABLE, _VENN, _TREE, _WORDS = (
    partial(it, stories=CLUB_STORIES)
    for it in (
        conditions.in_a_table,
        conditions.on_a_venn,
        conditions.on_a_tree,
        conditions.in_words,
    )
)
_SPINNER = partial(
    conditions.from_a_list, text="A fair spinner is numbered from 1 to {}. It is spun once."
)
_INDEPENDENT = partial(conditions.independent, stories=two_steps.CLUB_STORIES)
_ROUND = partial(conditions.turned_round, late="the match starts late")
EDITION_4 = Edition(
    support=(_SPINNER, _TABLE, _VENN, _TREE, reason),
    core=(_SPINNER, given_the_dice, _VENN, _TREE, _INDEPENDENT, reason),
    stretch=(_SPINNER, given_the_dice, _TREE, _INDEPENDENT, _ROUND, reason),
    exit=_WORDS,
    chart_for=(),
    example=example,
)
