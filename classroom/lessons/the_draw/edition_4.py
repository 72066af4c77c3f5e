"""Support labels a tree, core goes on to three kinds and three draws, and stretch works back."""

from dataclasses import replace
from fractions import Fraction
from operator import ne

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import aimed_at, chance, different, number, out_of, why
from classroom.exercises.questions.mistakes import added_chances
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.figures.tree_diagram import draw_tree
from classroom.lessons.shared.branches import success
from classroom.lessons.the_draw import bags, trees
from classroom.lessons.the_draw.bags import DEPENDENT
from classroom.lessons.the_draw.trees import both, kept_out, multiplied, two_draws
from classroom.odds.apparatus import Bag
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import listed

_EXAMPLE = Bag.of(red=4, blue=3)
_WORKED = set(_EXAMPLE.counts.values())
_ALONG = "Multiply along the route. What is left for the second draw?"


def _splits(totals: range) -> list[tuple[int, int]]:
    """Return ways to fill a bag, except the worked example's, whose tree shows the answers."""
    every = ((first, total) for total in totals for first in range(3, total - 1))
    return [(first, total) for first, total in every if {first, total - first} != _WORKED]


def _for_the_exit(s: QuestionContext) -> tuple[int, int]:
    return SeededRandom(s.code, "exit bag").pick(_splits(range(6, 11)))


def _bag(s: QuestionContext, one: str, other: str) -> Bag:
    """Return a bag. It is never the exit question's, which would give that answer away."""
    totals, kept = range(6, 11) if s.level == 1 else range(7, 13), _for_the_exit(s)
    first, total = s.rng.pick(it for it in _splits(totals) if it != kept)
    return Bag.of(**{one: first, other: total - first})


def _counters(bag: Bag) -> str:
    return f"A bag has {bag.counts['red']} red and {bag.counts['blue']} blue counters."


def example(s: QuestionContext) -> Question:
    bag = s.usual_or_other(_EXAMPLE, (Bag.of(red=red, blue=11 - red) for red in range(4, 9)))
    root = two_draws(bag, both("red"))
    working = (
        f"After a red, {bag.counts['red'] - 1} of the {len(bag) - 1} left are red.",
        f"Multiply along that route: {multiplied(root)}",
    )
    text = (
        f"{_counters(bag)} Two are taken at random, without replacement. "
        "Work out the probability that both are red."
    )
    blank, solved = draw_tree(root, "blank fractions"), draw_tree(root, "fractions", lit=True)
    return Question(
        "example",
        text=text,
        working=working,
        figure=blank,
        solved=solved,
        arrives_at=(success(root),),
    )


@aimed_at(*DEPENDENT)
def captain_and_kicker(s: QuestionContext) -> Question:
    bag = _bag(s, "forward", "back")
    text = (
        f"A hat has the names of {bag.counts['forward']} forwards and {bag.counts['back']} backs. "
        "A captain is picked at random, and then a kicker from those who are left."
    )
    return trees.label_the_tree(bag, text, (2, 4) if s.level == 1 else range(2, 6))


@aimed_at(*DEPENDENT)
def back_or_not(s: QuestionContext) -> Question:
    bag, kind = _bag(s, "red", "blue"), s.rng.pick(("red", "blue"))
    back, out = (two_draws(bag, both(kind), put_back=it) for it in (True, False))
    added = added_chances(bag.chance(kind), bag.chance(kind))
    return Question(
        "back-or-not",
        givens=(*bag.counts.values(), kind),
        text=f"{_counters(bag)} One is taken at random, and then another. "
        f"Work out the probability that both are {kind}.",
        parts=(
            chance("If the first is put back:", success(back), added),
            kept_out("If the first is kept out:", bag, both(kind)),
        ),
        working=(f"With: {multiplied(back)}", f"Without: {multiplied(out)}"),
        hint=_ALONG,
    )


@aimed_at(*DEPENDENT)
def one_of_each(s: QuestionContext) -> Question:
    bag = _bag(s, "red", "blue")
    root = two_draws(bag, ne)
    return Question(
        "one-of-each",
        givens=tuple(bag.counts.values()),
        text=f"{_counters(bag)} Two are taken at random, without replacement. Draw the tree.",
        parts=(kept_out("Work out the probability that there is one of each colour.", bag, ne),),
        working=(multiplied(root),),
        hint="Two routes give one of each. Multiply along each, then add.",
        solved=draw_tree(root, "fractions", lit=True),
        to_draw=True,
    )


@aimed_at("P8")
def together(s: QuestionContext) -> Question:
    size, teams = s.rng.pick(range(3, 9)), s.rng.pick(range(3, 7))
    pupils, hint = size * teams, "You have taken one place already. How many are left?"
    slips = (
        Mistake(Fraction(size, pupils), trees.PUT_BACK, hint),
        Mistake(Fraction(size - 1, pupils), trees.TOP_ONLY, hint),
    )
    return Question(
        "friends-together",
        givens=(pupils, size),
        text=f"{pupils} pupils are put at random into teams of {size}. "
        "You and a friend are among them.",
        parts=(
            out_of(
                "Work out the probability that you are in the same team.",
                size - 1,
                pupils - 1,
                *slips,
            ),
        ),
        working=(
            f"Once you have a place, {pupils - 1} are left, and {size - 1} are in your team.",
        ),
        hint=hint,
    )


@aimed_at("P8")
def how_many_red(s: QuestionContext) -> Question:
    bag = _bag(s, "red", "blue")
    red, total, value = bag.counts["red"], len(bag), bag.chance("red", "red")
    pairs = total * (total - 1)
    return Question(
        "how-many-red",
        givens=(total, value),
        text=f"A bag has {total} counters. Two are taken at random, without replacement. "
        f"The probability that both are red is {value}.",
        parts=(number("How many are red?", red),),
        working=(
            f"The bottom is {total} × {total - 1} = {pairs}. "
            f"{value} of {pairs} = {red * (red - 1)}.",
            f"The top is r × (r − 1), and {red} × {red - 1} = {red * (red - 1)}.",
        ),
        hint="Call it r, and write the two branches. What is the bottom, before it is simplified?",
    )


@aimed_at(*DEPENDENT)
def exit_question(s: QuestionContext) -> Question:
    keen, total = _for_the_exit(s)
    bag = Bag.of(kicker=keen, other=total - keen)
    return Question(
        "two-kickers",
        givens=(keen, total),
        text=f"Of {total} players, {keen} are kickers. Two different players are picked at random.",
        parts=(kept_out("Work out the probability that both are kickers.", bag, both("kicker")),),
        working=(multiplied(two_draws(bag, both("kicker"))),),
        hint=_ALONG,
    )


@aimed_at(*DEPENDENT)
def three_teams(s: QuestionContext) -> Question:
    counts = dict(zip(("Otter", "Hawk", "Tiger"), different(s.rng, range(2, 7), 3), strict=True))
    held = listed(f"{many} {team}s" for team, many in counts.items())
    text = f"A hat holds the names of {held}. Two are taken out at random."
    return replace(
        bags.question("three-teams", counts, "both are from one team", bags.all_alike),
        text=text,
        hint=_ALONG,
    )


@aimed_at(*DEPENDENT)
def three_names(s: QuestionContext) -> Question:
    counts = {"forward": s.rng.pick((3, 4, 5)), "back": s.rng.pick((2, 3, 4))}
    text = (
        f"A hat holds the names of {counts['forward']} forwards and {counts['back']} backs. "
        "Three are taken out at random."
    )
    question = bags.question(
        "three-names", counts, "all three are forwards", bags.in_order(*["forward"] * 3), draws=3
    )
    return replace(question, text=text, working=question.working[1:], hint=_ALONG)


@aimed_at("P8")
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        return why(
            "why-branches-change",
            text="A red counter is taken from a bag of red and blue ones, and kept out. "
            "Why is red now less likely?",
            full="There is one red fewer, but just as many blues. "
            "So red is a smaller share of those left.",
            partial="Says that there is one red fewer, without comparing it with the rest.",
            starter="Red is less likely because",
            bank=("fewer", "left", "dependent"),
        )
    if s.level == 2:
        return why(
            "why-big-bags-agree",
            text="A bag holds 500 red and 500 blue counters. Two are taken. "
            "Why does it hardly matter "
            "whether the first is replaced?",
            full="The second branch changes only from 500/1000 to 499/999, which is almost the "
            "same.",
            partial="Says that one counter makes little difference, without comparing two "
            "branches.",
        )
    return why(
        "why-second-is-fair",
        text="A hat holds n names, and one is yours. Two are taken, without replacement. "
        "Prove that you are as likely to be second as first.",
        full="First is 1/n. Second is (n − 1)/n × 1/(n − 1), which is also 1/n.",
        partial="Shows it for one number of names.",
    )


EDITION_4 = Edition(
    support=(captain_and_kicker, back_or_not, one_of_each, together, reason),
    core=(captain_and_kicker, back_or_not, one_of_each, three_teams, three_names, reason),
    stretch=(one_of_each, three_teams, three_names, together, how_many_red, reason),
    exit=exit_question,
    chart_for=(),
    example=example,
)
