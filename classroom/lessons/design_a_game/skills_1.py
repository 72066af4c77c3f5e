"""The skills of release 1.1. Those that practice.py does not replace still make follow-ups."""

from fractions import Fraction
from math import gcd

from classroom.exercises.questions.boxes import aimed_at, number
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.release_1_skills import SkillLists, core_for_support, unaided
from classroom.exercises.questions.skills import Skill, in_writing
from classroom.lessons.design_a_game import edition_2


def _target(s: QuestionContext) -> Fraction:
    bottom = s.rng.pick((4, 5, 10) if s.level == 1 else (5, 8, 10, 20))
    return Fraction(s.rng.pick(n for n in range(1, bottom // 2 + 1) if gcd(n, bottom) == 1), bottom)


@aimed_at("P3", "P4", "7.SP.C.7")
def tombola(s: QuestionContext) -> Question:
    target = _target(s)
    tickets = target.denominator * s.rng.pick((5, 6, 8, 10, 12, 15, 20))
    winners = tickets * target
    slip = Mistake(winners, "Gave the opposite", "That is how many must win.")
    return Question(
        "tombola",
        givens=(target, tickets),
        text=f"There are {tickets} raffle tickets in a box. "
        f"The probability of winning must be {target}.",
        parts=(number("How many tickets must lose?", tickets - winners, slip),),
        working=(
            f"{target} of {tickets} = {winners} must win. "
            f"{tickets} − {winners} = {tickets - winners}.",
        ),
        hint="First find how many must win.",
    )


@aimed_at("P2", "7.SP.C.6")
def break_even(s: QuestionContext) -> Question:
    win, price = _target(s), s.rng.pick(range(2, 10))
    plays = win.denominator * s.rng.pick((5, 10, 20))
    cost, prize = price * win.numerator, price * win.denominator
    return Question(
        "stall-prize",
        givens=(win, plays, cost),
        text=f"A game costs {cost} tokens, and P(win) = {win}. "
        f"In {plays} games, the stall should pay out as much as it takes.",
        parts=(number("Expected wins:", plays * win), number("Tokens for a win:", prize)),
        working=(
            f"{win} of {plays} = {plays * win}. It takes {plays} × {cost} = {plays * cost}. "
            f"{plays * cost} ÷ {plays * win} = {prize}.",
        ),
        hint="Share what the stall takes among the winners.",
    )


SKILLS_1 = SkillLists(
    place=10,
    skills={
        "spinner": Skill(
            "Design a spinner",
            edition_2.colour_a_spinner,
            letter="a",
            demand=1,
            follows="colour-a-spinner",
        ),
        "tombola": Skill(
            "Design a tombola", tombola, letter="b", demand=1, method=("Finds how many must win.",)
        ),
        "target": Skill(
            "Hit a target",
            unaided(edition_2.hit_a_target),
            letter="c",
            demand=2,
            pitch=True,
            follows="hit-a-target last-design plan-a-design design read-a-design count-a-design "
            "can-three-dice can-it-be-done",
        ),
        "change": Skill(
            "Change a chart",
            edition_2.tune_a_club,
            letter="d",
            demand=2,
            method=("Counts the outcomes that score now.",),
            pitch=True,
            follows="tune-a-club add-a-total change-a-total more-scores tune-the-chart",
        ),
        "bag": Skill(
            "Fill a bag",
            edition_2.fill_a_bag,
            letter="e",
            demand=2,
            method=("Finds what share of the bag is blue.",),
            follows="fill-a-bag",
        ),
        "points": Skill(
            "Set the points",
            edition_2.set_the_points,
            letter="f",
            demand=3,
            method=("Divides the points by their own expected number.",),
            pitch=True,
            follows="price-a-score set-the-points",
        ),
        "prize": Skill(
            "Set a fair prize",
            break_even,
            letter="g",
            demand=3,
            method=("Finds how much the stall takes.",),
        ),
        "second roll": Skill(
            "Design a second roll",
            edition_2.choose_the_faces,
            letter="h",
            demand=3,
            method=("Divides the target by their own probability.",),
            pitch=True,
            follows="choose-the-faces choose-the-totals follow-up-faces follow-up-totals",
        ),
        "test": Skill(
            "Test a design",
            edition_2.judge_a_test,
            letter="i",
            demand=2,
            pitch=True,
            follows="test-a-design judge-a-test",
        ),
        "why": in_writing(edition_2.reason),
    },
    examples=("tombola", "tombola", "bag"),
    homework=(
        ("spinner", "tombola", "target", "bag", "test"),
        ("tombola", "target", "bag", "test", "points"),
        ("tombola", "change", "points", "prize", "second roll"),
    ),
    starter=("tombola", "target", "bag", "prize"),
    test=("tombola", "points", "bag", "change", "prize", "second roll", "spinner"),
)
SKILLS_3 = SKILLS_1.with_maker("change", core_for_support(edition_2.tune_a_club))
