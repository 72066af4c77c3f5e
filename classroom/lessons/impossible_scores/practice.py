"""Listing in order, so that nothing is missed."""

from dataclasses import replace
from itertools import combinations_with_replacement, product
from math import gcd

from classroom.exercises.questions.boxes import aimed_at, explain, number, why
from classroom.exercises.questions.lists import NumberSet
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.exercises.questions.working import plus
from classroom.figures.emblems import squares
from classroom.figures.figures import table
from classroom.figures.models import bar
from classroom.odds.ways import can_make, last_gap, ways_to
from classroom.rules.wording.words import listed


def _sizes(s: QuestionContext) -> tuple[int, int]:
    """Return two sizes with no common factor, so that only a few totals cannot be made."""
    small = s.rng.pick(((2, 3, 4), (3, 4, 5), (4, 5, 6, 7))[s.level - 1])
    return small, s.rng.pick(it for it in range(small + 1, 7 + 2 * s.level) if gcd(small, it) == 1)


@aimed_at("6A5")
def totals(s: QuestionContext) -> Question:
    low = s.rng.pick(range(1, 3 + 2 * s.level))
    high, cards = s.rng.pick(range(low + 2, 6 + 3 * s.level)), s.level + 1
    hands = [*combinations_with_replacement((low, high), cards)]
    sums = [*map(sum, hands)]
    rows = [("Total", *"?" * len(hands))]
    return Question(
        "card-totals",
        givens=(cards, low, high),
        text=f"Asha takes {cards} cards. Each card shows {low} or {high}. She adds them up.",
        parts=(NumberSet("List all the totals that she could get.", frozenset(sums)),),
        working=(
            f"Start with every card showing {low}: {plus(hands[0])} = {sums[0]}.",
            f"Swap one card at a time for the larger number: {listed(sums)}.",
        ),
        figure=table(("Cards", *map(plus, hands)), rows) if s.level == 1 else None,
    )


@aimed_at("6A5")
def gaps(s: QuestionContext) -> Question:
    (small, big), most = _sizes(s), (10, 15, 20)[s.level - 1]
    missing = [n for n, made in enumerate(can_make((small, big), most)) if not made]
    others = [n for n in range(big, most + 1) if n % small and n not in missing]
    return Question(
        "stamp-gaps",
        givens=(small, big, most),
        text=f"You have lots of {small}p stamps and lots of {big}p stamps.",
        parts=(
            NumberSet(f"Which amounts from 1p to {most}p can you not make?", frozenset(missing)),
        ),
        working=(
            f"Cross off what {small}p stamps make: {listed(range(small, most + 1, small))}.",
            f"Cross off what else you can make with some {big}p stamps: {listed(others)}.",
            f"List what is left: {listed(missing)}.",
        ),
        figure=bar(range(1, most + 1)) if s.level == 1 else None,
        solved=squares(range(1, most + 1), missing, across=5 if most < 20 else 7),
    )


@aimed_at("6A4")
def packs(s: QuestionContext) -> Question:
    """There are fewer small packs than a big pack's size, and the reverse, so one answer fits."""
    small, big = _sizes(s)
    many, few = s.rng.pick(product(range(1, small), range(1, big)))
    total = few * small + many * big
    left = [total - n * big for n in range(1, many + 1)]
    return Question(
        "small-packs",
        givens=(small, big, total),
        text=f"Buns come in packs of {small} and packs of {big}. Ben buys exactly {total} buns.",
        parts=(number(f"How many packs of {small} does he buy?", few),),
        working=(
            f"Take off {big} at a time, until you are in the {small} times table: {listed(left)}.",
            f"Share the rest into small packs: {left[-1]} ÷ {small} = {few}.",
        ),
        figure=bar((big, "…", small, "…"), total) if s.level == 1 else None,
    )


@aimed_at("6A4", "6A5")
def all_the_ways(s: QuestionContext) -> Question:
    small, big = _sizes(s)
    amounts = range(small * big, (2 if s.level == 1 else 3) * small * big + 1)
    total = s.rng.pick(it for it in amounts if [*ways_to(it, (small, big))][1:])
    ways = [*ways_to(total, (small, big))]
    each = (f"{it.count(big)} × {big} + {it.count(small)} × {small}" for it in ways)
    return Question(
        "all-the-ways",
        givens=(total, small, big),
        text=f"A parcel needs exactly {total}p of stamps. You have lots of {small}p stamps and "
        f"lots of {big}p stamps. The order of the stamps does not matter.",
        parts=(
            number("How many different ways are there?", len(ways)),
            number("What is the smallest number of stamps that will do?", len(ways[0])),
        ),
        working=(
            f"Start with as many {big}p stamps as will fit, then use fewer: {'; '.join(each)}.",
            f"Count the ways: {len(ways)}.",
            f"Count the stamps in the first way: {len(ways[0])}.",
        ),
        figure=bar((f"{big}p", "…", f"{small}p", "…"), f"{total}p") if s.level == 1 else None,
    )


@aimed_at("6A5")
def largest_gap(s: QuestionContext) -> Question:
    small, big = _sizes(s)
    gap = last_gap((small, big)) or 0
    return Question(
        "largest-gap",
        givens=(small, big),
        text=f"Eggs are sold in boxes of {small} and boxes of {big}. You cannot split a box.",
        parts=(number("What is the largest number of eggs that you cannot buy exactly?", gap),),
        working=(
            f"Find {small} numbers in a row that you can buy: {gap + 1} to {gap + small}.",
            f"Adding boxes of {small} to those makes every larger number.",
            f"Check the number just before them, which you cannot buy: {gap}.",
        ),
    )


def how_many_totals(s: QuestionContext) -> Question:
    question, cards = totals(s), s.level + 1
    slips = (
        Mistake(2**cards, "Counted a new order as a new way", "Does the order change the total?"),
        Mistake(2, "Missed a way", "The cards need not all be the same."),
        Mistake(2 * cards, "Multiplied the two numbers", "List the totals in order, and count."),
    )
    box = number("How many different totals could she get?", cards + 1, *slips)
    return replace(question, kind="count-the-totals", parts=(box,))


@aimed_at("6A5")
def never(s: QuestionContext) -> Question:
    step = 2 if s.level == 1 else s.rng.pick((3, 4, 5))
    small, big = (step * it for it in s.rng.pick(((2, 3), (2, 5), (3, 4), (3, 5))))
    total = step * s.rng.pick(range(10, 25)) + 1
    question = why(
        "why-never",
        givens=(small, big, total),
        text=f"Pens come in packs of {small} and packs of {big}. "
        f"Explain why nobody can buy exactly {total} pens.",
        full=f"Both packs are multiples of {step}, so every total is too. {total} is not.",
        partial="Tries some packs, with no reason that covers them all.",
    )
    return explain(s, question, "Both packs are", "even", "odd", "always")


SKILLS = Skills(
    taught={
        "totals": Skill("List every total", totals, letter="b", demand=1),
        "gaps": Skill("Find what cannot be made", gaps, letter="c", demand=2),
        "packs": Skill("Find two unknowns", packs, letter="e", demand=2, most=4),
    },
    exam={
        "ways": Skill(
            "Find all the ways",
            all_the_ways,
            letter="d",
            demand=3,
            method=("Lists at least two ways.",),
        ),
        "largest": Skill(
            "The last impossible total",
            largest_gap,
            letter="f",
            demand=3,
            levels=(2, 3),
            method=("Lists what can be bought, in order.", "Finds a long enough run in a row."),
        ),
    },
    written=never,
    hinge=how_many_totals,
    homework=(
        {"totals": 2, "gaps": 2, "packs": 1},
        {"gaps": 2, "totals": 2, "packs": 2},
        {"gaps": 2, "totals": 1, "packs": 2, "largest": 1},
    ),
    starter=("totals", "gaps", "packs"),
)
