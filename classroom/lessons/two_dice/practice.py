"""Sample spaces, and counting outcomes without listing them."""

from dataclasses import replace
from fractions import Fraction
from math import comb, prod

from classroom.exercises.questions.boxes import (
    aimed_at,
    also,
    different,
    explain,
    number,
    probability,
    why,
)
from classroom.exercises.questions.mistakes import counting_mistakes, odds_slip
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.exercises.questions.totals import throws_of, ways_of
from classroom.exercises.questions.working import as_fraction, plus, times_out
from classroom.figures.dice import grid
from classroom.lessons.two_dice.spaces import Space
from classroom.rules.game import every_throw
from classroom.rules.wording.words import listed

SPACES, PRODUCT_RULE = ("P6", "P7", "7.SP.C.8"), ("N5", "7.SP.C.8")


def _space(s: QuestionContext) -> Space:
    down, across = s.rng.pick((3, 4)), s.rng.pick((4, 5) if s.level == 1 else (4, 5, 6))
    return Space(range(1, down + 1), range(1, across + 1), "×" if s.level == 3 else "+")


def _spin_both(space: Space) -> str:
    return (
        f"One fair spinner is numbered 1 to {len(space.down)}, and another 1 to "
        f"{len(space.across)}. "
        f"Ella spins both, and {'adds' if space.sign == '+' else 'multiplies'} "
        "the numbers to get her score."
    )


def _score_box(space: Space, s: QuestionContext) -> tuple[Number, list[int]]:
    """Return a box for an event about the score, and the scores that are in that event."""
    every = sorted({*space.scores.values()})
    events = {f"{it}": [it] for it in every[1:-1]}
    events |= {f"more than {it}": every[n + 1 :] for n, it in enumerate(every[:-2]) if s.level > 1}
    name = s.rng.pick(events)
    box, _ = space.probability(name, *events[name])
    return replace(
        box, label=f"Work out the probability that her score is {name}.", form="probability"
    ), events[name]


@aimed_at(*SPACES)
def two_spinners(s: QuestionContext) -> Question:
    """Support is given the sample space. The others draw it."""
    space = _space(s)
    (box, scores), total = _score_box(space, s), len(space.scores)
    ways = len(space.giving(*scores))
    return Question(
        "spin-both",
        givens=(len(space.down), len(space.across), space.sign, *scores),
        text=_spin_both(space),
        parts=(box,),
        working=(
            "Count the squares in the sample space: "
            f"{len(space.down)} × {len(space.across)} = {total}.",
            f"Count the squares in the event: {ways}.",
            f"Write one over the other: {as_fraction(ways, total)}.",
        ),
        figure=space.picture() if s.level == 1 else None,
        solved=space.picture(lit=space.giving(*scores)),
    )


@aimed_at("P7", "7.SP.C.7")
def two_dice(s: QuestionContext) -> Question:
    """Support has one total, core a range of totals, and stretch a difference or a product."""
    outcomes = every_throw(2)
    events = {f"the total is {n}": throws_of([n]) for n in range(3, 12)}
    if s.level == 2:
        events |= {f"the total is {n} or more": throws_of(range(n, 13)) for n in (8, 9, 10)}
    if s.level == 3:
        events = {
            f"the difference is {n}": [it for it in outcomes if max(it) - min(it) == n]
            for n in range(1, 5)
        }
        events |= {
            f"the product is {n} or more": [it for it in outcomes if prod(it) >= n]
            for n in (12, 15, 18, 20)
        }
    name, throws = s.rng.pick(events.items())
    slips = counting_mistakes(throws, 2) if s.level < 3 else [odds_slip(len(throws), 36)]
    return Question(
        "roll-two-dice",
        givens=(name,),
        text="Femi rolls two fair dice.",
        parts=(also(probability(name, len(throws), 36), *slips),),
        working=(
            "Count all the outcomes: 6 × 6 = 36.",
            f"Count the outcomes where {name}: {len(throws)}.",
            f"Write one over the other: {as_fraction(len(throws), 36)}.",
        ),
        figure=grid(cell=25) if s.level == 1 else None,
        solved=grid(throws, cell=25, totals=s.level < 3),
    )


def one_total(s: QuestionContext) -> Question:
    """The hinge question. A total of 9 tells the three usual mistakes apart."""
    throws = throws_of([9])
    return Question(
        "roll-two-dice",
        text="Femi rolls two fair dice.",
        parts=(probability("the total is 9", len(throws), 36, *counting_mistakes(throws, 2)),),
        working=(f"The outcomes are {listed(map(plus, throws))}, out of 36.",),
    )


@aimed_at(*PRODUCT_RULE)
def choices(s: QuestionContext) -> Question:
    kinds = "sandwich", "drink", "cake"
    sizes = [s.rng.pick(range(2, 6 if s.level < 3 else 13)) for _ in kinds]
    added = Mistake(sum(sizes), "Added for a count of pairs", "Each choice goes with each other.")
    return Question(
        "lunch-choices",
        givens=tuple(sizes),
        text=f"A café has {listed(map('{} kinds of {}'.format, sizes, kinds))}. "
        "Gita chooses one of each.",
        parts=(number("In how many ways can she choose?", prod(sizes), added),),
        working=(
            "Each sandwich can go with every one of the other choices.",
            f"Multiply: {times_out(sizes)} = {prod(sizes)}.",
        ),
    )


@aimed_at(*PRODUCT_RULE)
def no_repeats(s: QuestionContext) -> Question:
    length, letters = s.rng.pick((2, 3, 4)), s.rng.pick(range(5, 13))
    left = range(letters, letters - length, -1)
    slip = Mistake(letters**length, "Allowed repeats", "A letter that is used cannot come again.")
    return Question(
        "no-repeats",
        givens=(length, letters),
        text=f"A password has {length} different letters, chosen from {letters} letters.",
        parts=(number("How many passwords are possible?", prod(left), slip),),
        working=(
            "Each letter that is used leaves one fewer choice for the next.",
            f"Multiply: {times_out(left)} = {prod(left):,}.",
        ),
    )


@aimed_at(*SPACES)
def complete_the_space(s: QuestionContext) -> Question:
    space = _space(s)
    asked = sorted(different(s.rng, space.scores, 3))
    (box, scores), total = _score_box(space, s), len(space.scores)
    filled = [space.scores[it] for it in asked]
    return Question(
        "complete-the-space",
        givens=(len(space.down), len(space.across), space.sign, *filled, *scores),
        text=f"{_spin_both(space)} Complete the table of her scores.",
        parts=(*(number(f"{r + 1} with {c + 1}:", space.scores[r, c]) for r, c in asked), box),
        working=(
            f"Use the numbers at the side and the top: {listed(filled)}.",
            f"Count the squares in the event: {as_fraction(len(space.giving(*scores)), total)}.",
        ),
        figure=space.picture(asked),
        solved=space.picture(lit=space.giving(*scores)),
    )


@aimed_at("P7", *PRODUCT_RULE)
def card_numbers(s: QuestionContext) -> Question:
    cards, length = s.rng.pick((5, 7, 9)), s.rng.pick((2, 3) if s.level < 3 else (3, 4))
    odd, rest = (cards + 1) // 2, range(cards - 1, cards - length, -1)
    every, wanted = cards * prod(rest), odd * prod(rest)
    slip = Mistake(cards**length, "Allowed repeats", "A card that is used cannot come again.")
    return Question(
        "card-numbers",
        givens=(cards, length),
        text=f"Hugo has {cards} cards, numbered from 1 to {cards}. "
        f"He puts {length} of them in a row to make a number.",
        parts=(
            number("How many different numbers can he make?", every, slip),
            number(
                "How many of them are odd?",
                wanted,
                Mistake(
                    Fraction(every, 2),
                    "Took the outcomes as equally likely",
                    "Are there as many odd cards as even ones?",
                ),
            ),
        ),
        working=(
            f"Multiply the choices for each place: {times_out((cards, *rest))} = {every:,}.",
            "Choose the last digit first, from the odd cards: "
            f"{times_out((odd, *rest))} = {wanted:,}.",
        ),
    )


@aimed_at(*PRODUCT_RULE)
def choose_two(s: QuestionContext) -> Question:
    novels, poems = different(s.rng, range(5, 16), 2)
    pairs, total = comb(novels, 2), comb(novels, 2) + novels * poems
    slip = Mistake(total + pairs, "Counted each pair twice", "Does the order of two novels matter?")
    return Question(
        "choose-two-books",
        givens=(novels, poems),
        text=f"A shelf has {novels} novels and {poems} books of poems. Amy will borrow either two "
        "novels, or one novel and one book of poems.",
        parts=(number("In how many ways can she choose her two books?", total, slip),),
        working=(
            f"Two novels, where the order does not matter: {novels} × {novels - 1} ÷ 2 = {pairs}.",
            f"One of each: {novels} × {poems} = {novels * poems}.",
            f"Add the two cases: {pairs} + {novels * poems} = {total}.",
        ),
    )


@aimed_at("P7", "7.SP.C.7")
def is_it_fair(s: QuestionContext) -> Question:
    often, rare = (
        s.rng.pick((5, 6, 7, 8, 9)),
        s.rng.pick((2, 12) if s.level == 1 else (3, 4, 10, 11)),
    )
    question = why(
        "why-unfair-totals",
        givens=(often, rare),
        text=f"Amy and Ben roll two fair dice. Amy wins if the total is {often}. "
        f"Ben wins if it is {rare}. Is the game fair? Give a reason.",
        full=f"No. Amy has {ways_of([often])} of the 36 outcomes, and Ben has {ways_of([rare])}.",
        partial="Says that Amy’s total is more likely, without counting the outcomes.",
    )
    return explain(s, question, "Amy can win in", "outcomes", "ways", "more likely")


SKILLS = Skills(
    taught={
        "dice": Skill("Two dice", two_dice, letter="a", demand=1),
        "spinners": Skill("Use a sample space", two_spinners, letter="c", demand=2),
        "choices": Skill(
            "The product rule for counting", choices, letter="k", demand=1, levels=(2, 3), most=4
        ),
        "repeats": Skill("Count with no repeats", no_repeats, letter="l", demand=2, levels=(3,)),
    },
    exam={
        "space": Skill(
            "Complete a sample space", complete_the_space, letter="m", demand=1, levels=(1, 2)
        ),
        "numbers": Skill(
            "Count numbers with a condition",
            card_numbers,
            letter="n",
            demand=3,
            levels=(2, 3),
            method=("Starts from the choices for the last digit.",),
        ),
        "pairs": Skill(
            "Count pairs",
            choose_two,
            letter="o",
            demand=3,
            levels=(3,),
            method=("Multiplies for one of each.", "Multiplies and halves for two novels."),
        ),
    },
    written=is_it_fair,
    hinge=one_total,
    homework=(
        {"dice": 5},
        {"dice": 3, "spinners": 2, "choices": 2},
        {"spinners": 2, "dice": 2, "repeats": 2},
    ),
    starter=("dice", "spinners", "choices", "repeats"),
)
