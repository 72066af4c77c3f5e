"""The skills of release 1.1. Those that practice.py does not replace still make follow-ups."""

from classroom.exercises.questions.boxes import aimed_at, number
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.release_1_skills import SkillLists
from classroom.exercises.questions.skills import Skill, in_writing
from classroom.exercises.questions.working import plus
from classroom.lessons.running_score import edition_2
from classroom.rules.wording.words import counted, listed

_THINGS = ("sticker", "marble", "shell", "card", "bead")
_SHOPPING = (("pencil", "rubber"), ("plum", "apple"), ("stamp", "envelope"))


@aimed_at("3C1")
def collecting(s: QuestionContext) -> Question:
    thing, more = s.rng.pick(_THINGS), s.rng.pick((6, 7, 8, 9))
    ten = 10 * s.rng.pick((range(2, 5), range(5, 10), range(10, 21))[s.level - 1])
    hop = s.rng.pick(range(1, more))
    start, total = ten - hop, ten - hop + more
    slip = Mistake(total - 10, "Forgot to carry", "Look at the tens. Did you pass a ten?")
    return Question(
        "collecting",
        givens=(start, more),
        text=f"Mia has {counted(start, thing)}. She gets {more} more.",
        parts=(number("How many has she now?", total, slip),),
        working=(
            f"Hop to the next ten: {start} + {hop} = {ten}. Then {ten} + {more - hop} = {total}.",
        ),
        hint="Hop to the next ten. Then hop the rest.",
    )


@aimed_at("4C6", "4C8", "3C4")
def shopping(s: QuestionContext) -> Question:
    things, purse = s.rng.pick(_SHOPPING), 50 if s.level == 1 else 100
    prices = s.rng.shuffled((2, 3, 4, 5) if s.level == 1 else range(4, 10))[:2]
    counts = s.rng.shuffled(range(2, 6 if s.level == 1 else 7))[:2]
    lots = [*zip(counts, things, prices, strict=True)]
    cost = sum(count * price for count, _, price in lots)
    slip = Mistake(sum(prices), "Added one of each", "He buys more than one of each.")
    return Question(
        "shopping",
        givens=(*counts, *prices),
        text=f"Omar has {purse}p. He buys "
        + listed(f"{counted(count, thing)} at {price}p each" for count, thing, price in lots)
        + ".",
        parts=(number("Pence spent:", cost, slip), number("Pence left:", purse - cost)),
        working=(
            f"{plus(f'{n} × {price}' for n, _, price in lots)} = {cost}. "
            f"{purse} − {cost} = {purse - cost}.",
        ),
        hint="Use your times tables. Then add.",
    )


@aimed_at("4C6", "4C8", "3C4")
def missing_piles(s: QuestionContext) -> Question:
    size, other = s.rng.shuffled((2, 3, 4, 5) if s.level == 1 else range(4, 10))[:2]
    known, piles = s.rng.pick(range(2, 6)), s.rng.pick(range(3, 13))
    rest = piles * other
    total = known * size + rest
    slip = Mistake(rest, "Stopped before dividing", "That is how many books are left.")
    return Question(
        "missing-piles",
        givens=(total, known, size, other),
        text=f"There are {total} books. Ivy makes {known} piles of {size}. "
        f"She puts the rest in piles of {other}.",
        parts=(number(f"How many piles of {other}?", piles, slip),),
        working=(
            f"{known} × {size} = {total - rest}. {total} − {total - rest} = {rest}. "
            f"{rest} ÷ {other} = {piles}.",
        ),
        hint="First take away the books that she has used.",
    )


SKILLS_1 = SkillLists(
    place=1,
    skills={
        "bridge": Skill(
            "Bridge through ten",
            collecting,
            letter="a",
            demand=1,
            follows="bridge running-total keep-score add-on",
        ),
        "pairs": Skill(
            "Pairs that make ten",
            edition_2.pairs_to_ten,
            letter="b",
            demand=1,
            method=("Finds the pairs that make ten.",),
            follows="pairs-to-ten",
        ),
        "difference": Skill(
            "Find a difference",
            edition_2.how_far_behind,
            letter="c",
            demand=1,
            method=("Counts on, or subtracts.",),
            pitch=True,
            follows="how-far-behind smudged catch-up",
        ),
        "tables": Skill(
            "Score by times tables",
            edition_2.by_times_tables,
            letter="d",
            demand=2,
            method=("Multiplies for each kind of score.",),
            pitch=True,
            follows="by-times-tables count-the-scores check-by-counting",
        ),
        "shopping": Skill(
            "Multiply, add and subtract",
            shopping,
            letter="e",
            demand=2,
            method=("Takes their own total from what he has.",),
        ),
        "compare": Skill(
            "Add, then compare",
            edition_2.exit_question,
            letter="f",
            demand=2,
            method=("Compares their own total with the other team's.",),
            pitch=True,
            follows="add-and-compare",
        ),
        "missing": Skill(
            "Find a missing number",
            missing_piles,
            letter="g",
            demand=3,
            method=("Finds how many books are left.",),
            follows="missing-count",
        ),
        "slip": Skill(
            "Find the slip",
            edition_2.SLIP,
            letter="h",
            demand=3,
            pitch=True,
            follows="find-the-slip",
        ),
        "why": in_writing(edition_2.reason),
    },
    examples=("bridge", "bridge", "tables"),
    homework=(
        ("bridge", "pairs", "difference", "tables", "shopping"),
        ("bridge", "pairs", "difference", "tables", "shopping", "compare"),
        ("pairs", "tables", "shopping", "compare", "missing", "slip"),
    ),
    starter=("bridge", "pairs", "difference", "tables", "missing"),
    test=("bridge", "difference", "shopping", "tables", "missing", "slip", "pairs", "compare"),
)
