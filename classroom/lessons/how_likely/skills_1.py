"""The skills of release 1.1. Those that practice.py does not replace still make follow-ups."""

from fractions import Fraction

from classroom.exercises.questions.boxes import aimed_at, in_decimals
from classroom.exercises.questions.mistakes import opposite
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.release_1_skills import SkillLists, at_level
from classroom.exercises.questions.skills import Skill, in_writing
from classroom.lessons.how_likely import edition_1
from classroom.lessons.shared import spinners
from classroom.lessons.shared.clubs import NAMES
from classroom.odds.distribution import decimal


@aimed_at("P4", "7.SP.C.5")
def misses(s: QuestionContext) -> Question:
    whole = (10, 20, 100)[s.level - 1]
    good = Fraction(s.rng.pick(it for it in range(1, whole) if 2 * it != whole), whole)
    return Question(
        "not-a-win",
        givens=(good,),
        text=f"The probability that the {s.rng.pick(NAMES)} win their next match is "
        f"{decimal(good)}.",
        parts=(in_decimals("P(they do not win) =", 1 - good, opposite(1 - good)),),
        working=(f"1 − {decimal(good)} = {decimal(1 - good)}.",),
        hint="It happens or it does not. Those two add up to 1.",
    )


@aimed_at("P4", "7.SP.C.7")
def three_results(s: QuestionContext) -> Question:
    whole = (10, 20, 100)[s.level - 1]
    win, draw = (Fraction(s.rng.pick(range(1, whole * most // 10)), whole) for most in (7, 3))
    slip = Mistake(win + draw, "Added, and did not take from 1", "All three must add up to 1.")
    return Question(
        "win-draw-lose",
        givens=(win, draw),
        text="A team can win, draw or lose. "
        f"P(win) = {decimal(win)} and P(draw) = {decimal(draw)}.",
        parts=(in_decimals("P(lose) =", 1 - win - draw, slip),),
        working=(f"1 − {decimal(win)} − {decimal(draw)} = {decimal(1 - win - draw)}.",),
        hint="The probabilities of all the outcomes add up to 1.",
    )


SKILLS_1 = SkillLists(
    place=4,
    skills={
        "scale": Skill(
            "The probability scale",
            at_level(2, edition_1.one_die),
            letter="a",
            demand=1,
            follows="one-die read-the-scale which-arrow",
        ),
        "outcomes": Skill(
            "Equally likely outcomes",
            edition_1.exit_question,
            letter="b",
            demand=1,
            follows="take-one spin-once",
        ),
        "not": Skill("The probability of ‘not’", misses, letter="c", demand=1, pitch=True),
        "picking": Skill(
            "Picking at random",
            edition_1.name_picker,
            letter="d",
            demand=1,
            pitch=True,
            follows="name-picker",
        ),
        "add to 1": Skill(
            "Probabilities add up to 1",
            three_results,
            letter="e",
            demand=2,
            method=("Adds the two, or takes both from 1.",),
            pitch=True,
        ),
        "missing": Skill(
            "A missing probability",
            spinners.missing,
            letter="f",
            demand=2,
            method=("Takes the known probabilities from 1.",),
            follows="missing-probability",
        ),
        "bag": Skill(
            "Work back to the bag",
            edition_1.fill_the_bag,
            letter="g",
            demand=3,
            method=("Finds how many counters there are in all.",),
            follows="fill-the-bag",
        ),
        "why": in_writing(edition_1.reason),
    },
    examples=("outcomes", "outcomes", "add to 1"),
    homework=(
        ("scale", "outcomes", "not", "picking", "missing"),
        ("scale", "outcomes", "not", "picking", "add to 1", "missing"),
        ("outcomes", "not", "picking", "add to 1", "missing", "bag"),
    ),
    starter=("outcomes", "not", "picking", "add to 1"),
    test=("missing", "picking", "outcomes", "add to 1", "bag", "not", "scale"),
)
