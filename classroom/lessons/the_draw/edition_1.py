"""Support labels a part-filled tree, core draws its own, and stretch finds what was in the bag."""

from fractions import Fraction
from operator import ne

from classroom.exercises.course import Edition
from classroom.exercises.questions.boxes import aimed_at, chance, number, out_of, why
from classroom.exercises.questions.mistakes import added_chances
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.figures.tree import draw_tree
from classroom.figures.venn import two_way, venn
from classroom.lessons.shared.branches import success
from classroom.lessons.shared.clubs import two_route_club
from classroom.lessons.the_draw import trees
from classroom.lessons.the_draw.trees import both, kept_out, multiplied, two_draws
from classroom.odds.apparatus import Bag
from classroom.rules.seeded_random import SeededRandom

DEPENDENT, GIVEN = ("P6", "P8", "7.SP.C.8"), ("P9",)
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


def example(_s: QuestionContext) -> Question:
    bag = _EXAMPLE
    root = two_draws(bag, both("red"))
    working = (
        f"After a red, {bag.counts['red'] - 1} of the {len(bag) - 1} left are red.",
        f"Multiply along that route: {multiplied(root)}",
    )
    text = f"{_counters(bag)} Take two at random, without replacement. Find P(two reds)."
    blank, solved = (draw_tree(root, it) for it in ("blank fractions", "fractions"))
    return Question("example", text=text, working=working, figure=blank, solved=solved)


@aimed_at(*DEPENDENT)
def captain_and_kicker(s: QuestionContext) -> Question:
    bag = _bag(s, "forward", "back")
    text = (
        f"A hat has the names of {bag.counts['forward']} forwards and {bag.counts['back']} backs. "
        "Draw a captain at random, keep that name out, and draw a kicker."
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
        text=f"{_counters(bag)} Take one at random, and then another. Find P(two {kind}s).",
        parts=(
            chance("With replacement:", success(back), added),
            kept_out("Without:", bag, both(kind)),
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
        text=f"{_counters(bag)} Take two at random, without replacement. Draw the tree.",
        parts=(kept_out("P(one of each) =", bag, ne),),
        working=(multiplied(root),),
        hint="Two routes give one of each. Multiply along each, then add.",
        solved=draw_tree(root, "fractions"),
        to_draw=True,
    )


@aimed_at("P1", *GIVEN)
def given_on_a_tree(s: QuestionContext) -> Question:
    return trees.given_that(two_route_club(s.game, s.rng), steps=s.level == 1)


@aimed_at(*GIVEN)
def given_in_a_table(s: QuestionContext) -> Question:
    """Ask for a conditional probability from a two-way table, or at stretch a Venn diagram."""
    counts = s.rng.shuffled(range(2, 10 if s.level == 1 else 16))[:4]
    bus, both_of, late, _ = counts
    names, total = ("Bus", "Late"), sum(counts)

    def asked(event: str, given: str, others: int, turned: int) -> tuple[Number, str]:
        hint = f"You are told ‘{given}’. Count only those pupils."
        slips = (
            Mistake(Fraction(both_of, both_of + turned), "Turned the condition round", hint),
            Mistake(Fraction(both_of + turned, total), "Ignored the condition", hint),
            Mistake(Fraction(both_of, total), "Read ‘given’ as ‘and’", hint),
        )
        box = out_of(f"P({event}, given {given}) =", both_of, both_of + others, *slips)
        return box, f"Given {given}: {both_of} out of {both_of + others}."

    found = [asked("late", "bus", bus, late), asked("bus", "late", late, bus)][: min(s.level, 2)]
    return Question(
        "given-in-a-table",
        givens=(*counts, s.level),
        text=f"The {'diagram' if s.level == 3 else 'table'} shows how many pupils came by bus, "
        "and how many were late. Pick a pupil at random.",
        parts=tuple(box for box, _ in found),
        working=tuple(line for _, line in found),
        figure=venn(names, counts)
        if s.level == 3
        else two_way(names, counts, opposites=("No bus", "On time")),
        hint="What you are given is the new total.",
    )


@aimed_at("P8", *GIVEN)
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
        text=f"{pupils} pupils are drawn at random into teams of {size}. "
        "You and a friend are among them.",
        parts=(out_of("P(same team) =", size - 1, pupils - 1, *slips),),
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
        text=f"A bag has {total} counters. Take two at random, without replacement. "
        f"P(two reds) = {value}.",
        parts=(number("How many are red?", red),),
        working=(
            f"The bottom is {total} × {total - 1} = {pairs}. "
            f"{value} of {pairs} = {red * (red - 1)}.",
            f"The top is r × (r − 1), and {red} × {red - 1} = {red * (red - 1)}.",
        ),
        hint="Call it r, and write the two branches. What is the bottom, before it is simplified?",
    )


@aimed_at("P8", *GIVEN)
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        return why(
            "why-branches-change",
            text="A red counter is taken from a bag and kept out. Why is red now less likely?",
            full="There is one red fewer, but just as many blues. "
            "So red is a smaller share of those left.",
            partial="Says that there is one red fewer, without comparing it with the rest.",
            starter="Red is less likely because",
            bank=("fewer", "left", "dependent"),
        )
    if s.level == 2:
        return why(
            "why-not-turned-round",
            text="Kai says: ‘Nearly all rugby professionals are strong. "
            "So if you are strong, you are probably a rugby professional.’ What is his mistake?",
            full="He has turned the condition round. "
            "Professionals are very few of all strong people.",
            partial="Says that other people are strong too, without saying which group is counted.",
        )
    return why(
        "why-second-is-fair",
        text="A hat has n names, and one is yours. Two are drawn, without replacement. "
        "Prove that you are as likely to be second as first.",
        full="First is 1/n. Second is (n − 1)/n × 1/(n − 1), which is also 1/n.",
        partial="Shows it for one number of names.",
    )


@aimed_at(*DEPENDENT)
def exit_question(s: QuestionContext) -> Question:
    keen, total = _for_the_exit(s)
    bag = Bag.of(kicker=keen, other=total - keen)
    return Question(
        "two-kickers",
        givens=(keen, total),
        text=f"Of {total} players, {keen} are kickers. Two different players are drawn at random.",
        parts=(kept_out("P(two kickers) =", bag, both("kicker")),),
        working=(multiplied(two_draws(bag, both("kicker"))),),
        hint=_ALONG,
    )


EDITION_1 = Edition(
    support=(captain_and_kicker, back_or_not, given_in_a_table, given_on_a_tree, reason),
    core=(captain_and_kicker, back_or_not, one_of_each, given_on_a_tree, given_in_a_table, reason),
    stretch=(one_of_each, given_on_a_tree, given_in_a_table, together, how_many_red, reason),
    exit=exit_question,
    chart_for=(),
    example=example,
    seeds={
        captain_and_kicker: "tree",
        back_or_not: "back",
        given_in_a_table: "table",
        given_on_a_tree: "given",
        reason: "why",
        one_of_each: "each",
        together: "friends",
        how_many_red: "red",
    },
)
