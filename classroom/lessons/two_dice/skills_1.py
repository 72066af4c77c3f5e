"""The skills of release 1.1. Those that practice.py does not replace still make follow-ups."""

from fractions import Fraction
from itertools import product

from classroom.exercises.questions.boxes import aimed_at, number, out_of
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.release_1_skills import SkillLists, unaided
from classroom.exercises.questions.skills import Skill, in_writing
from classroom.exercises.questions.working import plus
from classroom.lessons.shared.clubs import club_rule, plain_club
from classroom.lessons.two_dice import edition_2
from classroom.rules.wording.words import listed, plural


@aimed_at("P2", "P7", "7.SP.C.7")
def expected_scores(s: QuestionContext) -> Question:
    ways = s.rng.pick(range(3, 7 if s.level == 1 else 13))
    sets = s.rng.pick(range(2, 4 + 3 * s.level))
    its = plain_club(s.game, s.rng, ways)
    slip = Mistake(
        ways, "Gave the ways, not the count", "That is for one of each outcome. They roll more."
    )
    return Question(
        "expected-from-totals",
        givens=(ways, sets),
        text=club_rule(its),
        parts=(
            number(
                f"How many {plural(its.main)} should they expect from {36 * sets} goes?",
                ways * sets,
                slip,
            ),
        ),
        working=(f"That is {ways} of the 36 outcomes. {ways}/36 of {36 * sets} = {ways * sets}.",),
        hint="Count the outcomes that score. Find that fraction of the rolls.",
    )


@aimed_at("P6", "P7", "7.SP.C.8")
def two_cards(s: QuestionContext) -> Question:
    first, second = s.rng.pick((2, 3, 4)), s.rng.pick(range(3, 5 + s.level))
    total = s.rng.pick(range(3, first + second))
    ways = [it for it in product(range(1, first + 1), range(1, second + 1)) if sum(it) == total]
    hint = "The totals are not equally likely. List every pair."
    totals = first + second - 1
    slip = Mistake(Fraction(1, totals), "Took all totals as equally likely", hint, totals)
    return Question(
        "two-cards",
        givens=(first, second, total),
        text=f"Red cards are numbered 1 to {first}, and blue cards 1 to {second}. "
        "Take one of each at random, and add them.",
        parts=(out_of(f"P(total is {total}) =", len(ways), first * second, slip),),
        working=(
            f"There are {first} × {second} = {first * second} outcomes. "
            f"These make {total}: {listed(map(plus, ways))}.",
        ),
        hint="Draw the sample space, with a row for each red card.",
    )


SKILLS_1 = SkillLists(
    place=5,
    skills={
        "count": Skill(
            "Count the outcomes",
            unaided(edition_2.exit_question),
            letter="a",
            demand=1,
            method=("Counts the outcomes, out of 36.",),
            follows="win-on-totals count-ways total-chance either-total",
        ),
        "chart": Skill(
            "A chart as fractions",
            unaided(edition_2.club_line),
            letter="b",
            demand=1,
            pitch=True,
            follows="club-line read-the-chart last-line",
        ),
        "list": Skill(
            "List a sample space",
            two_cards,
            letter="c",
            demand=2,
            method=("Lists or draws the sample space, or counts its outcomes.",),
            follows="fill-the-space two-spinners coin-and-spinner difference",
        ),
        "in words": Skill(
            "An event in words",
            edition_2.in_words,
            letter="d",
            demand=2,
            method=("Finds which outcomes fit.",),
            follows="event-in-words at-least who-is-favoured fair-game",
        ),
        "expect": Skill(
            "How many to expect",
            expected_scores,
            letter="e",
            demand=2,
            method=("Finds the probability, or the lots of 36.",),
            pitch=True,
            follows="expect-total",
        ),
        "backwards": Skill(
            "Work back to the totals",
            edition_2.find_the_total,
            letter="f",
            demand=3,
            method=("Turns the probability into outcomes out of 36.",),
            pitch=True,
            follows="find-the-total",
        ),
        "other dice": Skill(
            "Other dice",
            edition_2.any_dice,
            letter="g",
            demand=3,
            method=("Finds how many outcomes there are in all.",),
            follows="any-dice",
        ),
        "read": Skill("Read a sample space", edition_2.club_line, letter="h", demand=1, pitch=True),
        "why": in_writing(edition_2.reason),
    },
    examples=("count", "count", "expect"),
    homework=(
        ("read", "count", "list", "in words", "expect"),
        ("count", "chart", "list", "in words", "expect", "backwards"),
        ("chart", "list", "in words", "expect", "backwards", "other dice"),
    ),
    starter=("count", "chart", "list", "in words"),
    test=("list", "chart", "count", "expect", "in words", "backwards", "other dice"),
)
