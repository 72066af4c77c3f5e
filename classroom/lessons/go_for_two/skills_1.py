"""The skills of release 1.1. Those that practice.py does not replace still make follow-ups."""

from fractions import Fraction

from classroom.exercises.questions.boxes import aimed_at, number
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.release_1_skills import SkillLists, at_level, core_for_support
from classroom.exercises.questions.skills import Skill, in_writing
from classroom.lessons.go_for_two import edition_2
from classroom.lessons.go_for_two.choices import WORTH
from classroom.odds.distribution import decimal
from classroom.rules.wording.words import listed


@aimed_at("HSS-MD.A.2")
def lucky_dip(s: QuestionContext) -> Question:
    boxes = s.rng.pick((10, 20) if s.level == 1 else (20, 25, 50))
    big, small = s.rng.pick((10, 20, 25, 50)), s.rng.pick((2, 3, 4, 5))
    few, more = s.rng.pick((2, 3)), s.rng.pick(range(4, 8))
    total = few * big + more * small
    mean = Fraction(total, boxes)
    slip = Mistake(total, "Gave the total, not the mean", "That is all the boxes together.")
    return Question(
        "lucky-dip",
        givens=(boxes, few, big, more, small),
        text=f"Of {boxes} boxes, {few} hold {big} tokens each and {more} hold {small} each. "
        "The rest are empty. Pick one at random.",
        parts=(number("Work out the expected number of tokens.", mean, slip),),
        working=(f"{few}/{boxes} × {big} + {more}/{boxes} × {small} = {decimal(mean)}.",),
        hint=WORTH,
    )


@aimed_at("HSS-MD.A.2", "HSS-MD.B.5")
def stall(s: QuestionContext) -> Question:
    faces, lots = s.rng.pick((1, 2)), s.rng.pick(range(5, 21))
    price = s.rng.pick(range(3, 9))
    prize = s.rng.pick(range(price + 1, 6 * price // faces))
    games, wins = 6 * lots, faces * lots
    profit = games * price - wins * prize
    slip = Mistake(wins * prize, "Gave the prizes, not the profit", "That is what it pays out.")
    return Question(
        "stall-profit",
        givens=(price, prize, faces, games),
        text=f"A stall takes {price} tokens for one roll of a die. "
        f"It pays {prize} for {listed(range(7 - faces, 7), 'or')}.",
        parts=(number(f"Work out its expected profit from {games} rolls.", profit, slip),),
        working=(
            f"Expect {faces}/6 of {games} = {wins} wins. "
            f"{games} × {price} − {wins} × {prize} = {profit}.",
        ),
        hint="Take what it expects to pay from what it takes.",
    )


SKILLS_1 = SkillLists(
    place=13,
    skills={
        "season": Skill(
            "Points over a season",
            edition_2.over_a_season,
            letter="a",
            demand=1,
            method=("Finds how many goes should score.",),
            pitch=True,
            follows="season-of-choices choice-scores choice-totals",
        ),
        "value": Skill(
            "Expected value",
            lucky_dip,
            letter="b",
            demand=2,
            method=("Multiplies each prize by its probability, or totals the tokens.",),
            follows="expected-of-choices choice-means new-choice turn-mean",
        ),
        "profit": Skill(
            "Expected profit",
            stall,
            letter="c",
            demand=2,
            method=("Finds the expected pay-out.",),
            follows="fair-prize",
        ),
        "wheel": Skill(
            "Is the game worth it?",
            at_level(2, edition_2.prize_wheel),
            letter="d",
            demand=2,
            method=("Adds the prizes, and divides by the sectors.",),
            follows="prize-wheel",
        ),
        "sudden death": Skill(
            "Sudden death",
            edition_2.sudden_death,
            letter="e",
            demand=3,
            method=("Multiplies by the probability of a miss.",),
            pitch=True,
            follows="unequal-sudden-death sudden-death",
        ),
        "winning": Skill(
            "Points, or winning?",
            edition_2.exit_question,
            letter="f",
            demand=3,
            pitch=True,
            follows="points-or-winning last-go last-go-tree last-roll last-turn two-goes-left",
            tall=True,
        ),
        "break even": Skill(
            "Break even",
            edition_2.break_even,
            letter="g",
            demand=3,
            method=("Sets the two choices equal.",),
            pitch=True,
            follows="two-break-evens break-even",
            tall=True,
        ),
        "why": in_writing(edition_2.reason),
    },
    examples=("value", "value", "value"),
    homework=(
        ("season", "value", "profit", "wheel", "sudden death"),
        ("season", "value", "profit", "wheel", "sudden death"),
        ("season", "value", "profit", "wheel", "break even"),
    ),
    starter=("season", "value", "profit"),
    test=("value", "season", "profit", "sudden death", "wheel", "break even", "winning"),
)
SKILLS_3 = SKILLS_1.with_maker("sudden death", core_for_support(edition_2.sudden_death))
