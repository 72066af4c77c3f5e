"""The probability of one event: from a scale, by counting, and by taking from 1."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from classroom.exercises.questions.boxes import (
    aimed_at,
    decimal_probability,
    different,
    explain,
    number,
    probability,
    why,
)
from classroom.exercises.questions.mistakes import end_slip, equally_likely, odds_slip, opposite
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.exercises.questions.working import as_fraction, equals, plus
from classroom.figures.emblems import squares
from classroom.figures.figures import table
from classroom.figures.models import bag, bar
from classroom.figures.scale import scale
from classroom.lessons.shared.bags import (
    COLOURS,
    hundredths,
    in_a_bag,
    proper_fractions,
    some_counts,
)
from classroom.odds.distribution import decimal
from classroom.rules.wording.words import listed

COUNTING, ADDING_TO_1 = ("P7", "7.SP.C.7"), ("P4", "7.SP.C.7")
_NOT_TAKEN = "Added, and did not take from 1", "All the probabilities together must add up to 1."


@aimed_at("P3", "7.SP.C.5")
def read_the_scale(s: QuestionContext) -> Question:
    steps = s.rng.pick((6, 8, 10) if s.level == 1 else (8, 9, 10, 12))
    places = s.rng.pick(combinations(range(1, steps), 4))
    arrows = dict(zip("WXYZ", places, strict=True))
    letter = s.rng.pick(arrows)
    at, hint = arrows[letter], "Count the steps from 0 to 1, not the marks."
    slip = Mistake(Fraction(at, steps + 1), "Counted the marks", hint, steps + 1)
    box = replace(probability("", at, steps, slip), label=f"What probability does {letter} show?")
    return Question(
        "arrow-on-a-scale",
        givens=(steps, *places, letter),
        text="Each arrow on this scale shows a probability.",
        parts=(box,),
        working=(
            f"Count the steps from 0 to 1: {steps}.",
            f"Count the steps from 0 to {letter}: {at}.",
            f"Write one over the other: {as_fraction(at, steps)}.",
        ),
        figure=scale(
            steps, {it: Fraction(n, steps) for it, n in arrows.items()}, words=False, length=270
        ),
    )


@aimed_at(*COUNTING)
def outcomes(s: QuestionContext) -> Question:
    """At stretch the event has two colours."""
    counts = some_counts(s, 4 if s.level == 3 else 3, range(s.level, 5 * s.level + 1))
    wanted = s.rng.pick(combinations(counts, 2 if s.level == 3 else 1))
    ways, total, event = (
        sum(counts[it] for it in wanted),
        sum(counts.values()),
        listed(wanted, "or"),
    )
    slips = (
        odds_slip(ways, total),
        equally_likely(len(counts), len(wanted)),
        opposite(Fraction(ways, total))._replace(out_of=total),
    )
    return Question(
        "one-counter",
        givens=(*counts.values(), *wanted),
        text=f"{in_a_bag(counts)} Amy takes one at random.",
        parts=(probability(f"it is {event}", ways, total, *slips),),
        working=(
            f"Count all the counters: {plus(counts.values())} = {total}.",
            f"Count those that are {event}: {equals(plus(counts[it] for it in wanted), ways)}.",
            f"Write one over the other: {as_fraction(ways, total)}.",
        ),
        figure=bag(counts) if s.level == 1 else None,
        solved=bag(counts, across=6 if s.level == 1 else 10),
    )


@aimed_at("P4", "7.SP.C.5")
def not_happening(s: QuestionContext) -> Question:
    """Support has a fraction and a bar, and the others have a decimal."""
    late = s.rng.pick(proper_fractions(4, 5, 6, 8) if s.level == 1 else hundredths(3, 47, 1))
    shown, left = (str(it) if s.level == 1 else decimal(it) for it in (late, 1 - late))
    box = decimal_probability("it is not late", 1 - late, opposite(1 - late))
    return Question(
        "not-late",
        givens=(late,),
        text=f"The probability that a bus is late is {shown}.",
        parts=(replace(box, worked_as=left),),
        working=("‘Late’ and ‘not late’ add up to 1.", f"Take it from 1: 1 − {shown} = {left}."),
        figure=bar([""] * late.denominator, 1, range(late.numerator)) if s.level == 1 else None,
    )


@aimed_at(*ADDING_TO_1)
def add_up_to_one(s: QuestionContext) -> Question:
    """At stretch, what is left is shared between two colours."""
    times = s.rng.pick((2, 3, 4)) if s.level == 3 else 0
    red = s.rng.pick(hundredths(10, 45))
    blue = s.rng.pick(it for it in hundredths(5, 45, 1) if 100 * (1 - red - it) % (1 + times) == 0)
    rest, green = 1 - red - blue, (1 - red - blue) / (1 + times)
    slip = Mistake(red + blue, *_NOT_TAKEN)
    more, shares = "", []
    if times:
        more = f" Yellow is {times} times as likely as green."
        slip = Mistake(rest, "Did not share out the rest", "That is green and yellow together.")
        shares = [
            f"Share that into {1 + times} parts: {decimal(rest)} ÷ {1 + times} = {decimal(green)}."
        ]
    return Question(
        "last-colour",
        givens=(red, blue, times),
        text=f"A spinner lands on {listed(COLOURS[: 4 if times else 3], 'or')}. The probability of "
        f"red is {decimal(red)}, and of blue is {decimal(blue)}.{more}",
        parts=(decimal_probability("it lands on green", green, slip),),
        working=(
            f"Add those that you know: {decimal(red)} + {decimal(blue)} = {decimal(red + blue)}.",
            f"Take that from 1: 1 − {decimal(red + blue)} = {decimal(rest)}.",
            *shares,
        ),
    )


@aimed_at(*ADDING_TO_1)
def back_to_the_bag(s: QuestionContext) -> Question:
    share = s.rng.pick(it for it in proper_fractions(5, 7, 8, 9) if it.numerator > 1)
    red = s.rng.pick(it for it in range(6, 41) if it % share.numerator == 0 < it - share.numerator)
    part, total = red // share.numerator, int(red / share)
    slip = Mistake(total, "Gave the total", "That is all the counters.")
    return Question(
        "how-many-blue",
        givens=(red, share),
        text=f"A bag holds {red} red counters and some blue ones. "
        f"The probability that a counter taken at random is red is {share}.",
        parts=(number("How many counters are blue?", total - red, slip),),
        working=(
            f"Find one part of the bag: {red} ÷ {share.numerator} = {part}.",
            f"Find the whole bag: {part} × {share.denominator} = {total}.",
            f"Take off the red ones: {total} − {red} = {total - red}.",
        ),
    )


@aimed_at("P4", *COUNTING)
def number_cards(s: QuestionContext) -> Question:
    cards = range(1, s.rng.pick(range(7, 12) if s.level == 1 else range(13, 31)) + 1)
    table_of, least = s.rng.pick((2, 3) if s.level == 1 else (3, 4, 5)), s.rng.pick(cards[2:-2])
    multiples, above, total = cards[table_of - 1 :: table_of], cards[least:], len(cards)
    others, more = total - len(multiples), f"more than {least}"
    return Question(
        "number-cards",
        givens=(total, least, table_of),
        text=f"There are {total} cards, numbered from 1 to {total}. Ben takes one at random.",
        parts=(
            probability(
                f"it is {more}", len(above), total, end_slip(more, least, len(above) + 1, total)
            ),
            probability(f"it is a multiple of {table_of}", len(multiples), total),
            probability(
                f"it is not a multiple of {table_of}",
                others,
                total,
                opposite(Fraction(others, total)),
            ),
        ),
        working=(
            f"Count from {least + 1} to {total}: {len(above)}/{total}.",
            f"Count the multiples, which are {listed(multiples)}: {len(multiples)}/{total}.",
            f"Take that from 1: 1 − {len(multiples)}/{total} = {others}/{total}.",
        ),
        figure=squares(cards, across=6) if s.level == 1 else None,
    )


@aimed_at(*ADDING_TO_1)
def pens_in_a_box(s: QuestionContext) -> Question:
    red, blue = different(s.rng, hundredths(10, 45), 2)
    total, green = s.rng.pick(range(40, 201, 20)), 1 - red - blue
    return Question(
        "pens-in-a-box",
        givens=(green * total, red, blue),
        text=f"A box holds only red, blue and green pens. There are {green * total} green pens. "
        "The table shows the probability that a pen taken at random is red, or is blue.",
        parts=(
            number(
                "Work out the number of red pens.",
                red * total,
                Mistake(total, "Gave the total", "That is all the pens."),
            ),
        ),
        working=(
            "Find the probability of green: "
            f"1 − {decimal(red)} − {decimal(blue)} = {decimal(green)}.",
            f"Find how many pens there are: {green * total} ÷ {decimal(green)} = {total}.",
            f"Find the red ones: {decimal(red)} × {total} = {red * total}.",
        ),
        figure=table(("Colour", "Red", "Blue"), [("Probability", decimal(red), decimal(blue))]),
    )


@aimed_at(*ADDING_TO_1)
def add_counters(s: QuestionContext) -> Question:
    target = s.rng.pick(it for it in proper_fractions(4, 5, 7, 8) if it < 0.5)
    total = target.denominator * s.rng.pick(range(4, 9))
    red = int(target * total)
    blue = s.rng.pick(range(3, total - red - 1))
    slip = Mistake(total - red, "Gave the total", "Some blue counters were there already.")
    return Question(
        "add-counters",
        givens=(red, blue, target),
        text=f"{in_a_bag({'red': red, 'blue': blue})} Cara puts in more blue counters. "
        f"The probability that a counter taken at random is red is now {target}.",
        parts=(number("How many counters did she put in?", total - red - blue, slip),),
        working=(
            f"The {red} red counters are now {target} of the bag: {red} ÷ {target} = {total}.",
            f"Take off those that were there: {total} − {red} − {blue} = {total - red - blue}.",
        ),
    )


@aimed_at("P3", *COUNTING)
def not_a_half(s: QuestionContext) -> Question:
    counts = some_counts(s, 2, range(2, 4 + 3 * s.level))
    red, total = counts["red"], sum(counts.values())
    question = why(
        "why-two-colours",
        givens=tuple(counts.values()),
        text=f"{in_a_bag(counts)} Dev says: ‘There are two colours, so the probability of "
        "taking red is 1/2.’ Explain why he is wrong.",
        full=f"The colours are not equally likely, but the {total} counters are. "
        f"So it is {red}/{total}.",
        partial="Says that one colour has more, without giving the right probability.",
    )
    return explain(s, question, "There are more", "equally likely", "out of")


SKILLS = Skills(
    taught={
        "outcomes": Skill("Equally likely outcomes", outcomes, letter="b", demand=1),
        "scale": Skill(
            "The probability scale", read_the_scale, letter="a", demand=1, levels=(1, 2), most=4
        ),
        "not": Skill(
            "The probability of ‘not’", not_happening, letter="c", demand=1, levels=(1, 2), most=4
        ),
        "total": Skill(
            "Probabilities add up to 1", add_up_to_one, letter="e", demand=2, levels=(2, 3)
        ),
        "backwards": Skill(
            "Work back to the bag", back_to_the_bag, letter="g", demand=2, levels=(3,)
        ),
    },
    exam={
        "cards": Skill("Events in words", number_cards, letter="k", demand=1, levels=(1, 2)),
        "pens": Skill(
            "From probabilities to counts",
            pens_in_a_box,
            letter="l",
            demand=3,
            levels=(2, 3),
            method=(
                "Finds the probability of green.",
                "Finds the number of pens, or a part of it.",
            ),
        ),
        "adding": Skill(
            "Change a bag",
            add_counters,
            letter="m",
            demand=3,
            levels=(3,),
            method=("Links the red counters to the fraction.", "Finds the new total."),
        ),
    },
    written=not_a_half,
    hinge=outcomes,
    homework=(
        {"outcomes": 3, "not": 3},
        {"outcomes": 3, "not": 2, "total": 2},
        {"outcomes": 2, "total": 2, "backwards": 2},
    ),
    starter=("outcomes", "not", "total", "backwards"),
)
