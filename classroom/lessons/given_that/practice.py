"""Conditional probability, from each kind of diagram. Core and stretch test for independence."""

from dataclasses import replace
from fractions import Fraction

from classroom.exercises.questions.boxes import aimed_at, explain, number, probability, why
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.exercises.questions.working import as_fraction
from classroom.figures.venn import BOTH, FIRST_ONLY, SECOND_ONLY
from classroom.lessons.given_that import conditions
from classroom.lessons.given_that.conditions import GIVEN
from classroom.lessons.shared.bags import in_a_bag, some_counts
from classroom.lessons.shared.surveys import STORIES, Survey


@aimed_at("P1", *GIVEN)
def complete_then_given(s: QuestionContext) -> Question:
    survey = Survey.drawn(s, STORIES)
    (first, both, second, _), one, two = survey.counts, survey.first, survey.second
    label = f"Given that this {survey.one} {two.did}, work out the probability that they {one.did}."
    return Question(
        "complete-then-given",
        givens=survey.givens,
        text=f"{survey.shown_in('two-way table')} Complete the table.",
        parts=(
            number(f"{one.label}, {two.label.lower()}:", both),
            number(f"{two.label}, total:", both + second),
            conditions.given_box(label, both, both + second, first + both, survey.total),
        ),
        working=(
            f"Complete the top row: {first + both} − {first} = {both}.",
            f"Add the first column: {both} + {second} = {both + second}.",
            f"Use only that column: {as_fraction(both, both + second)}.",
        ),
        figure=survey.table([(0, 0), (2, 0)]),
        solved=survey.table(lit=(BOTH, SECOND_ONLY)),
    )


@aimed_at("P8", *GIVEN)
def given_a_match(s: QuestionContext) -> Question:
    counts = some_counts(s, 2, range(3, 10))
    (red, blue), total = counts.values(), sum(counts.values())
    reds, blues, orders = red * (red - 1), blue * (blue - 1), total * (total - 1)
    slip = Mistake(
        Fraction(reds, orders), "Read ‘given’ as ‘and’", "You know that they match.", orders
    )
    label = "Given that they are the same colour, work out the probability that both are red."
    return Question(
        "given-a-match",
        givens=(red, blue),
        text=f"{in_a_bag(counts)} Ben takes two at random, without replacement.",
        parts=(replace(probability("", reds, reds + blues, slip), label=label),),
        working=(
            f"Two reds: {red}/{total} × {red - 1}/{total - 1} = {reds}/{orders}.",
            f"Two blues: {blue}/{total} × {blue - 1}/{total - 1} = {blues}/{orders}.",
            f"In {orders} trials, count only the matching pairs: "
            f"{reds} + {blues} = {reds + blues}.",
            f"Write the red pairs over that: {as_fraction(reds, reds + blues)}.",
        ),
    )


@aimed_at(*GIVEN)
def wrong_total(s: QuestionContext) -> Question:
    survey = Survey.drawn(s, STORIES)
    both, group = survey.counts[BOTH], survey.within(FIRST_ONLY, BOTH)
    one, two = survey.first, survey.second
    question = why(
        "why-a-smaller-total",
        givens=survey.givens,
        text=f"Of {survey.total} {survey.one}s, {group} {one.did}, and {both} of those {two.did}. "
        "We pick one "
        f"who {one.did}. Jo says that the probability that they {two.did} is "
        f"{both}/{survey.total}. Explain her mistake.",
        full=f"We pick from only the {group} who {one.did}. So it is {both}/{group}.",
        partial="Gives the right fraction with no reason, or the reason with no fraction.",
    )
    return explain(s, question, "We only pick from", "total", "out of")


SKILLS = Skills(
    taught={
        "cards": Skill(
            "‘Given that’, from a list",
            conditions.from_a_list,
            letter="i",
            demand=1,
            levels=(1,),
            most=4,
            follows="given-a-list",
        ),
        "table": Skill(
            "‘Given that’, in a table",
            conditions.in_a_table,
            letter="a",
            demand=1,
            levels=(1,),
            most=5,
            follows="given-a-table given-the-dice",
        ),
        "venn": Skill(
            "‘Given that’, on a Venn diagram",
            conditions.on_a_venn,
            letter="b",
            demand=2,
            most=5,
            follows="given-a-venn",
        ),
        "tree": Skill(
            "‘Given that’, on a tree",
            conditions.on_a_tree,
            letter="c",
            demand=2,
            levels=(2, 3),
            most=5,
            follows="given-a-tree",
            tall=True,
        ),
        "independent": Skill(
            "Test for independence",
            conditions.independent,
            letter="d",
            demand=2,
            levels=(2, 3),
            most=4,
            follows="are-they-independent",
        ),
        "words": Skill(
            "‘Given that’, in words",
            conditions.in_words,
            letter="e",
            demand=2,
            levels=(3,),
            most=3,
            follows="given-in-words",
        ),
    },
    exam={
        "complete": Skill(
            "Complete a table, and use one column",
            complete_then_given,
            letter="f",
            demand=2,
            levels=(1, 2),
        ),
        "round": Skill(
            "Turn a condition round",
            conditions.turned_round,
            letter="g",
            demand=3,
            levels=(2, 3),
            method=(
                "Multiplies along one route.",
                "Adds both routes that are late.",
                "Divides one route by that total.",
            ),
            follows="turned-round",
        ),
        "match": Skill(
            "‘Given that’, without replacement",
            given_a_match,
            letter="h",
            demand=3,
            levels=(3,),
            method=(
                "Finds the probability of two reds.",
                "Finds that of two blues.",
                "Adds them.",
                "Divides by that total.",
            ),
        ),
    },
    written=wrong_total,
    hinge=conditions.in_words,
    homework=(
        {"table": 5},
        {"table": 3, "venn": 2},
        {"words": 1, "venn": 3, "round": 1},
    ),
    starter=("cards", "words", "independent"),
)
