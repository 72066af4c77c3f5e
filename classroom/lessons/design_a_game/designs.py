"""Edition 2's charts to design. Each question has its own targets, so none answers another."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from classroom.exercises.questions.boxes import (
    aimed_at,
    number,
    out_of,
    why,
)
from classroom.exercises.questions.mistakes import counting_mistakes
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.targets import at_least, one_time_in
from classroom.exercises.questions.totals import Totals, fewest_totals, throws_of, ways_of
from classroom.exercises.questions.working import equals, plus
from classroom.figures.dice import grid
from classroom.lessons.shared.clubs import club_rule, plain_club
from classroom.odds.paths import chance_of
from classroom.rules.wording.words import a, listed, spoken

DESIGNING = ("P7", "7.SP.C.7")
_TOTALS, _CELL = range(2, 13), 27


def _design(kind: str, event: str, ways: int, without: Sequence[int] = ()) -> Question:
    value, part = (
        Fraction(ways, 36),
        Totals("Totals that score:", ways, tuple(sorted({*_TOTALS} - {*without}))),
    )
    hint = f"Find {value} of the 36 outcomes."
    top = Mistake(value.numerator, "Took the top of the fraction as the count", hint)
    return Question(
        kind,
        (ways, *without),
        f"Design a chart for two dice, added, with P({event}) = {value}."
        + (f" You may not use {listed(without, 'or')}." if without else ""),
        (number("How many of the 36 outcomes must score?", ways, top), part),
        (f"{value} of 36 = {ways} outcomes.", adding(part.example)),
        grid(cell=_CELL),
        hint,
        solved=grid(throws_of(part.example), cell=_CELL),
    )


def example(s: QuestionContext) -> Question:
    return replace(_design("example", spoken(s.game.main), 6, (7,)), parts=())


@aimed_at(*DESIGNING)
def hit_a_target(s: QuestionContext) -> Question:
    ways = s.rng.pick((2, 3, 4, 12, 18) if s.level == 1 else (21, 22, 24, 26, 27, 28))
    without = [s.rng.pick((6, 7, 8))] if s.level > 1 else []
    return _design("hit-a-target", spoken(s.game.main), ways, without)


@aimed_at(*DESIGNING)
def add_a_total(s: QuestionContext) -> Question:
    its = plain_club(s.game, s.rng, s.rng.pick((1, 2, 3, 4, 5)))
    had = sorted({*map(sum, its.opening.outcomes[0].faces)})
    total = s.rng.pick(it for it in _TOTALS if it not in had and ways_of([it, *had]) % 2)
    throws, event = throws_of([*had, total]), spoken(its.main)
    return Question(
        "add-a-total",
        (*had, "and", total),
        f"{club_rule(its)} Now they change their chart, so that {total} scores too.",
        (
            out_of(f"Old P({event}) =", ways_of(had), 36),
            out_of(f"New P({event}) =", len(throws), 36, *counting_mistakes(throws, 2)),
        ),
        (adding(tuple(had)), adding((*had, total))),
        grid(cell=_CELL),
        "Count the squares for each total that scores.",
        solved=grid(throws, cell=_CELL),
    )


@aimed_at(*DESIGNING)
def tune_a_club(s: QuestionContext) -> Question:
    its = plain_club(s.game, s.rng, s.rng.pick((2, 4, 5, 7)))
    had = {*map(sum, its.opening.outcomes[0].faces)}
    spare, before = tuple(sorted({*_TOTALS} - had)), chance_of(its, its.main)
    goals = (9, 12, 18) if s.level == 2 else (21, 22, 24, 27)
    more = s.rng.pick(goals) - ways_of(had)
    part, value = Totals("Totals to add:", more, spare), before + Fraction(more, 36)
    whole = Mistake(36 * value, "Missed a route", "Some outcomes score already.")
    return Question(
        "tune-a-club",
        (*sorted(had), value),
        f"{club_rule(its)} They want P({spoken(its.main)}) = {value}.",
        (number("How many more outcomes must score?", more, whole), part),
        (
            f"{value} of 36 = {36 * value}, and {36 * value} − {ways_of(had)} = {more}.",
            adding(part.example),
        ),
        hint="How many outcomes do they need? How many do they have?",
    )


def _ways_and_faces(s: QuestionContext) -> tuple[int, int]:
    return s.rng.pick((3, 4, 5, 6, 9, 12)), s.rng.pick((1, 2, 3, 4, 5))


@aimed_at("P8", *DESIGNING)
def choose_the_faces(s: QuestionContext) -> Question:
    ways, faces = _ways_and_faces(s)
    return which_faces(s, fewest_totals(_TOTALS)[ways], faces)


def which_faces(s: QuestionContext, totals: tuple[int, ...], faces: int) -> Question:
    ways = ways_of(totals)
    value = Fraction(ways * faces, 216)
    return Question(
        "choose-the-faces",
        (ways, faces),
        f"Roll two dice and add them. On {listed(totals, 'or')}, roll one more die, which may give "
        f"{a(s.game.main)}. Nothing else scores. The target is P({spoken(s.game.main)}) = {value}.",
        (
            out_of("P(one more die) =", ways, 36),
            number("How many faces of that die must score?", faces),
        ),
        (adding(totals), f"{value} ÷ {ways}/36 = {faces}/6."),
        hint="Count the outcomes first. What fraction of that probability is the target?",
    )


@aimed_at("P8", *DESIGNING)
def choose_the_totals(s: QuestionContext) -> Question:
    return which_totals(s, *_ways_and_faces(s))


def which_totals(s: QuestionContext, ways: int, faces: int) -> Question:
    part, value = Totals("Totals that earn that die:", ways), Fraction(ways * faces, 216)
    return Question(
        "choose-the-totals",
        (ways, faces),
        f"Design a chart for two dice, added. Some totals earn one more die, which needs "
        f"{at_least(faces)} for {a(s.game.main)}. Nothing else scores. "
        f"The target is P({spoken(s.game.main)}) = {value}.",
        (part,),
        (f"{value} ÷ {faces}/6 = {ways}/36.", adding(part.example)),
        hint="Work backwards along the route.",
    )


@aimed_at(*DESIGNING)
def exit_question(s: QuestionContext) -> Question:
    return _design("last-design", "win", s.rng.pick((8, 10, 14, 15, 16, 20)))


RIVALS = {"Sam": (2, 3, 4, 10, 11, 12), "Ali": (6, 7, 8)}  # more totals, but fewer ways


def adding(totals: tuple[int, ...], dice: int = 2) -> str:
    sum_of_ways = equals(plus(ways_of([total], dice) for total in totals), ways_of(totals, dice))
    return f"Ways to roll {listed(totals, 'or')}: {sum_of_ways}."


def why_not_sevenths(s: QuestionContext) -> Question:
    return why(
        "why-not-sevenths",
        f"No chart gives exactly {one_time_in(s.game, 7)}, however many follow-up rolls it has. "
        "Why not? (A chart may never say 'start again'.)",
        "Every chance is a whole number of ways out of 6 × 6 × … × 6. That has only the prime "
        "factors 2 and 3, so 7 never goes into it.",
        "Says that 7 does not go into 36 or 216, without covering any number of dice.",
    )
