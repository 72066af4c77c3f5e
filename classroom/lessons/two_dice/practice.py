"""Short questions for homework, starters, tests and follow-ups."""

from fractions import Fraction
from itertools import product

from classroom.exercises.questions.boxes import aimed_at, number, out_of
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import WHY, Practice, Skill, in_writing, unaided
from classroom.exercises.questions.working import plus
from classroom.lessons.shared.clubs import club_rule, plain_club
from classroom.lessons.two_dice import edition_2
from classroom.rules.wording.words import listed, plural


@aimed_at("P2", "P7", "7.SP.C.7")
def expected_scores(s: QuestionContext) -> Question:
    ways, sets = (
        s.rng.pick(range(3, 7 if s.level == 1 else 13)),
        s.rng.pick(range(2, 4 + 3 * s.level)),
    )
    its = plain_club(s.game, s.rng, ways)
    slip = Mistake(
        ways, "Gave the ways, not the count", "That is for one of each outcome. They roll more."
    )
    return Question(
        "expected-from-totals",
        (ways, sets),
        club_rule(its),
        (
            number(
                f"How many {plural(its.main)} should they expect from {36 * sets} goes?",
                ways * sets,
                slip,
            ),
        ),
        (f"That is {ways} of the 36 outcomes. {ways}/36 of {36 * sets} = {ways * sets}.",),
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
        (first, second, total),
        f"Red cards are numbered 1 to {first}, and blue cards 1 to {second}. "
        "Take one of each at random, and add them.",
        (out_of(f"P(total is {total}) =", len(ways), first * second, slip),),
        (
            f"There are {first} × {second} = {first * second} outcomes. "
            f"These make {total}: {listed(map(plus, ways))}.",
        ),
        hint="Draw the sample space, with a row for each red card.",
    )


PRACTICE = Practice(
    {
        "a": Skill(
            "Count the outcomes",
            unaided(edition_2.exit_question),
            1,
            "Counts the outcomes, out of 36.",
            follows="win-on-totals count-ways total-chance either-total",
        ),
        "b": Skill(
            "A chart as fractions",
            unaided(edition_2.club_line),
            1,
            pitch=True,
            follows="club-line read-the-chart last-line",
        ),
        "c": Skill(
            "List a sample space",
            two_cards,
            2,
            "Lists or draws the sample space, or counts its outcomes.",
            follows="fill-the-space two-spinners coin-and-spinner difference",
        ),
        "d": Skill(
            "An event in words",
            edition_2.in_words,
            2,
            "Finds which outcomes fit.",
            follows="event-in-words at-least who-is-favoured fair-game",
        ),
        "e": Skill(
            "How many to expect",
            expected_scores,
            2,
            "Finds the probability, or the lots of 36.",
            True,
            "expect-total",
        ),
        "f": Skill(
            "Work back to the totals",
            edition_2.find_the_total,
            3,
            "Turns the probability into outcomes out of 36.",
            True,
            "find-the-total",
        ),
        "g": Skill(
            "Other dice",
            edition_2.any_dice,
            3,
            "Finds how many outcomes there are in all.",
            follows="any-dice",
        ),
        "h": Skill("Read a sample space", edition_2.club_line, 1, pitch=True),
        WHY: in_writing(edition_2.reason),
    },
    homework=("ahacde", "aabcdef", "ebcdefg"),
    starter="abcd",
    test="cbaedfg",
)
