"""Support reads diagrams, core builds them, and stretch finds the overlap and writes it in sets."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import aimed_at, number, why, yes_or_no
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.figures.dice import grid
from classroom.figures.figures import side_by_side
from classroom.figures.spinner import spinner
from classroom.figures.venn import (
    BOTH,
    FIRST_ONLY,
    NEITHER,
    REGIONS,
    SECOND_ONLY,
    SQUARES,
    region_names,
    set_notation,
    two_way,
    venn,
)
from classroom.lessons.two_events.events import EITHER, share, sort
from classroom.rules.game import every_throw
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import listed

SETS = ("P6", "7.SP.C.8")
_OVERLAP_FIRST = "Start with the overlap. Each pupil is in just one of the four regions."
# Two things that a pupil may do: their names on a diagram, and in a sentence.
_SURVEYS = (
    (("Cat", "Dog"), ("have a cat", "have a dog")),
    (("Swim", "Cycle"), ("swim", "cycle")),
    (("French", "Art"), ("study French", "study art")),
    (("Sing", "Dance"), ("sing", "dance")),
)


def _counts(s: QuestionContext) -> list[int]:
    return s.rng.shuffled(range(2, 10 if s.level == 1 else 15))[:4]


def _region_boxes(
    names: Sequence[str], counts: Sequence[int], asked: Sequence[int]
) -> list[Number]:
    def slips(region: int) -> list[Mistake]:
        hint = "That is the whole circle. Take off those in both."
        whole = Mistake(counts[region] + counts[BOTH], "Counted the overlap twice", hint)
        return [whole] if region in (FIRST_ONLY, SECOND_ONLY) else []

    return [number(f"{region_names(names)[it]}:", counts[it], *slips(it)) for it in asked]


def _filling(counts: Sequence[int]) -> tuple[str, ...]:
    first, both, second, neither = counts
    return (
        f"Take the overlap from the first circle: {first + both} − {both} = {first}.",
        f"Take it from the second: {second + both} − {both} = {second}.",
        f"Find those outside: {sum(counts)} − {first + both + second} = {neither}.",
    )


def example(s: QuestionContext) -> Question:
    names, counts = ("Tea", "Milk"), (7, 3, 6, s.usual_or_other(4, (3, 5, 9)))
    return Question(
        "example",
        text=f"Of {sum(counts)} pupils, 10 like tea, 9 like milk and 3 like both. "
        "Work out the probability that one chosen at random likes tea or milk.",
        working=(
            "Write the 3 in the overlap first.",
            *_filling(counts),
            share("P(tea or milk)", counts, *EITHER)[1],
        ),
        figure=venn(names, ("",) * 4),
        solved=venn(names, counts, lit=EITHER),
        arrives_at=(1 - Fraction(counts[NEITHER], sum(counts)),),
    )


@aimed_at("P7", *SETS)
def read_a_venn(s: QuestionContext) -> Question:
    counts = _counts(s)
    if s.level == 3:
        names: Sequence[str] = "AB"
        text = "The Venn diagram shows how many pupils are in each region. One is chosen at random."
        asked = {
            "P(A ∪ B)": EITHER,
            "P(A′ ∩ B)": (SECOND_ONLY,),
            "P(A ∪ B′)": (FIRST_ONLY, BOTH, NEITHER),
        }
    else:
        names, does = s.rng.pick(_SURVEYS)
        one, other = (name if name == "French" else name.lower() for name in names)
        text = (
            f"The Venn diagram shows how many pupils {does[0]} and how many {does[1]}. "
            "One is chosen at random. Work out each probability."
        )
        asked = {f"P({one} and {other})": (BOTH,), f"P({one} or {other})": EITHER}
        asked |= {f"P(not {one})": (SECOND_ONLY, NEITHER)} if s.level == 2 else {}
    boxes, working = zip(*(share(label, counts, *it) for label, it in asked.items()), strict=True)
    return Question(
        "read-a-venn",
        givens=(*counts, s.level),
        text=text,
        parts=boxes,
        working=working,
        figure=side_by_side(venn(names, counts), set_notation())
        if s.level == 3
        else venn(names, counts),
        hint="Add up all four regions for the total.",
    )


@aimed_at("P7", *SETS)
def dice_venn(s: QuestionContext) -> Question:
    face, (low, high) = s.rng.pick(range(1, 7)), s.rng.pick(combinations(range(4, 11), 2))
    totals = [*range(low, high + 1)] if s.level == 3 else [low, high]
    regions = sort(every_throw(2), lambda it: face in it, lambda it: sum(it) in totals)
    counts = [*map(len, regions)]
    box, working = share("P(A or B)", counts, *EITHER)
    second = listed(totals, "or") if len(totals) == 2 else f"{totals[0]} to {totals[-1]}"
    both = "; ".join(f"{a} and {b}" for a, b in regions[BOTH]) or "none"
    return Question(
        "dice-venn",
        givens=(face, *totals),
        text=f"Roll two dice. A is ‘at least one die shows {face}’. B is ‘the total is {second}’. "
        "Write how many outcomes are in each region.",
        parts=(*_region_boxes("AB", counts, REGIONS), box),
        working=(f"In both: {both}.", *_filling(counts), working),
        figure=side_by_side(grid(cell=26), venn("AB", counts, REGIONS)),
        hint="Mark A on the grid with rings, and B with crosses. Which squares have both?",
        solved=venn("AB", counts, lit=EITHER),
    )


@aimed_at("P1", *SETS)
def survey_venn(s: QuestionContext) -> Question:
    """Ask for a Venn diagram. Its overlap is drawn at support, told at core, and hidden above."""
    (names, does), counts = s.rng.pick(_SURVEYS), _counts(s)
    first, both, second, neither = counts
    asked = [it for it in REGIONS if it != BOTH or s.level > 1]
    verb = "have" if does[0].startswith("have") else "do"
    last = f"{neither} {verb} neither" if s.level == 3 else f"{both} {verb} both"
    total, added = sum(counts), first + second + 2 * both
    found = (
        f"{total} − {neither} = {total - neither} are in the circles. "
        f"{first + both} + {second + both} = {added}, which is {both} too many. "
        f"So {both} are in both."
    )
    return Question(
        "survey-venn",
        givens=(*counts, s.level),
        text=f"Of {total} pupils, {first + both} {does[0]}, {second + both} {does[1]} and {last}. "
        "Complete the Venn diagram.",
        parts=tuple(_region_boxes(names, counts, asked)),
        working=(found, *_filling(counts)) if s.level == 3 else _filling(counts),
        figure=venn(names, counts, asked),
        hint=_OVERLAP_FIRST,
        solved=venn(names, counts),
    )


@aimed_at("P1", *SETS)
def complete_two_way(s: QuestionContext) -> Question:
    counts = _counts(s)
    first, both, second, neither = counts
    names, opposites = ("Home", "Won"), ("Away", "Lost")
    values = {(0, 1): first, (1, 0): second, (1, 1): neither, (1, 2): second + neither}
    asked = [(0, 1), (1, 0)] if s.level == 1 else sorted(values)
    event, region = s.rng.pick(
        (("home and won", BOTH), ("away and lost", NEITHER), ("home and lost", FIRST_ONLY))
    )
    box, working = share(f"P({event})", counts, region)
    labels = (("Home", "Away"), ("won", "lost", "total"))
    return Question(
        "two-way-table",
        givens=(*counts, region, s.level),
        text="A team never draws. Complete the table of its matches. "
        f"Then work out the probability that a match chosen at random is {event}.",
        parts=(*(number(f"{labels[0][r]}, {labels[1][c]}:", values[r, c]) for r, c in asked), box),
        working=(
            f"Home: {first + both} − {both} = {first}. Won: {second + both} − {both} = {second}.",
            working,
        ),
        figure=two_way(names, counts, asked, opposites=opposites),
        hint="Find a row or a column with just one number missing.",
        solved=two_way(names, counts, lit=[SQUARES[region]], opposites=opposites),
    )


@aimed_at("P4", "P7", "7.SP.C.8")
def exclusive(s: QuestionContext) -> Question:
    apart = SeededRandom(s.code, "exclusive", s.level).below(2) == 1  # the same on every redraw
    size, times, under = s.rng.pick(
        (size, times, under)
        for size in ((8, 9, 10) if s.level == 1 else (10, 11, 12))
        for times in (3, 4, 5)
        for under in range(3, 8)
        if (under <= times) == apart
    )
    regions = sort(range(1, size + 1), lambda it: it % times == 0, lambda it: it < under)
    box, working = share("P(A or B)", [*map(len, regions)], *EITHER)
    both = f"In both: {listed(regions[BOTH])}." if regions[BOTH] else "No number is in both."
    hint = "List the numbers in each event. Is any in both lists?"
    return Question(
        "exclusive",
        givens=(size, times, under),
        text=f"This fair spinner is spun once. A is ‘a multiple of {times}’. "
        f"B is ‘less than {under}’.",
        parts=(yes_or_no("Are A and B mutually exclusive?", apart, hint), box),
        working=(both, working),
        figure=spinner([str(it) for it in range(1, size + 1)], radius=64),
        hint=hint,
    )


@aimed_at("P4", "7.SP.C.8")
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        return why(
            "why-not-add",
            text="In a class, 12 swim and 9 cycle. Why might fewer than 21 swim or cycle?",
            full="Some may do both. Adding 12 and 9 counts those pupils twice.",
            partial="Says that some do both, without saying that they are counted twice.",
            starter="Some pupils might",
            bank=("both", "overlap", "twice"),
        )
    if s.level == 2:
        return why(
            "why-over-one",
            text="With one die, P(even) = 3/6 and P(over 2) = 4/6. Kai says that P(even or over 2) "
            "is 7/6. How do you know that he is wrong, and what went wrong?",
            full="No probability is over 1. He counted 4 and 6 twice, so it should be 5/6.",
            partial="Gives just one of: it is over 1; the events overlap.",
        )
    return why(
        "why-the-rule",
        text="Use a Venn diagram to prove that P(A ∪ B) = P(A) + P(B) − P(A ∩ B), "
        "for any two events.",
        full="With regions x, y and z, P(A) + P(B) is x + y + y + z. "
        "Taking off y leaves x + y + z.",
        partial="Checks it with numbers, or says only that the overlap is counted twice.",
    )


@aimed_at("P7", *SETS)
def exit_question(s: QuestionContext) -> Question:
    counts = s.rng.shuffled(range(2, 10))[:4]
    first, both, second, _ = counts
    box, working = share("P(pass or catch)", counts, *EITHER)
    names = "Pass", "Catch"
    return Question(
        "pass-or-catch",
        givens=tuple(counts),
        text=f"Of {sum(counts)} players, {first + both} can pass, "
        f"{second + both} can catch and {both} can do both. "
        "Work out the probability that a player chosen at random can pass, or catch, or do both.",
        parts=(box,),
        working=(*_filling(counts), working),
        hint="Draw a Venn diagram, and start with the overlap.",
        solved=venn(names, counts, lit=EITHER),
        to_draw=True,
    )


EDITION_1 = Edition(
    support=(read_a_venn, survey_venn, complete_two_way, exclusive, reason),
    core=(read_a_venn, dice_venn, complete_two_way, exclusive, reason),
    stretch=(dice_venn, survey_venn, read_a_venn, exclusive, reason),
    exit=exit_question,
    chart_for=(),
    example=example,
    seeds={
        read_a_venn: "read",
        survey_venn: "survey",
        complete_two_way: "table",
        exclusive: "exclusive",
        reason: "why",
        dice_venn: "dice",
    },
)
