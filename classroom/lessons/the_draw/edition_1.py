"""Superseded. It asked about ‘given that’ too, which now has a lesson of its own."""

from fractions import Fraction

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import aimed_at, out_of, why
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.figures.venn import two_way, venn
from classroom.lessons.shared.clubs import two_route_club
from classroom.lessons.the_draw import edition_4, trees
from classroom.lessons.the_draw.edition_4 import (
    back_or_not,
    captain_and_kicker,
    example,
    exit_question,
    how_many_red,
    one_of_each,
    together,
)

GIVEN = ("P9",)


@aimed_at("P1", *GIVEN)
def given_on_a_tree(s: QuestionContext) -> Question:
    return trees.given_that(two_route_club(s.game, s.rng), steps=s.level == 1)


@aimed_at(*GIVEN)
def given_in_a_table(s: QuestionContext) -> Question:
    """Ask for a conditional probability from a two-way table, or at stretch a Venn diagram."""
    counts = s.rng.shuffled(range(2, 10 if s.level == 1 else 16))[:4]
    bus, both_of, late, _ = counts
    names, total = ("Bus", "Late"), sum(counts)

    said = {"late": "were late", "bus": "came by bus"}

    def asked(event: str, given: str, others: int, turned: int) -> tuple[Number, str]:
        hint = f"You are told ‘{given}’. Count only those pupils."
        slips = (
            Mistake(Fraction(both_of, both_of + turned), "Turned the condition round", hint),
            Mistake(Fraction(both_of + turned, total), "Ignored the condition", hint),
            Mistake(Fraction(both_of, total), "Read ‘given’ as ‘and’", hint),
        )
        box = out_of(
            f"Given that they {said[given]}, work out the probability that they {said[event]}.",
            both_of,
            both_of + others,
            *slips,
        )
        return box, f"Given {given}: {both_of} out of {both_of + others}."

    found = [asked("late", "bus", bus, late), asked("bus", "late", late, bus)][: min(s.level, 2)]
    return Question(
        "given-in-a-table",
        givens=(*counts, s.level),
        text=f"The {'diagram' if s.level == 3 else 'table'} shows how many pupils came by bus, "
        "and how many were late. One is chosen at random.",
        parts=tuple(box for box, _ in found),
        working=tuple(line for _, line in found),
        figure=venn(names, counts)
        if s.level == 3
        else two_way(names, counts, opposites=("No bus", "On time")),
        hint="What you are given is the new total.",
    )


@aimed_at("P8", *GIVEN)
def reason(s: QuestionContext) -> Question:
    if s.level != 2:
        return edition_4.reason(s)
    return why(
        "why-not-turned-round",
        text="Kai says: ‘Nearly all rugby professionals are strong. "
        "So if you are strong, you are probably a rugby professional.’ What is his mistake?",
        full="He has turned the condition round. Professionals are very few of all strong people.",
        partial="Says that other people are strong too, without saying which group is counted.",
    )


EDITION_1 = Edition(
    support=(captain_and_kicker, back_or_not, given_in_a_table, given_on_a_tree, reason),
    core=(captain_and_kicker, back_or_not, one_of_each, given_on_a_tree, given_in_a_table, reason),
    stretch=(one_of_each, given_on_a_tree, given_in_a_table, together, how_many_red, reason),
    exit=exit_question,
    chart_for=(),
    example=example,
    seeds={
        captain_and_kicker: "tree",
        back_or_not: "back",
        given_in_a_table: "table",
        given_on_a_tree: "given",
        reason: "why",
        one_of_each: "each",
        together: "friends",
        how_many_red: "red",
    },
)
