"""Questions on what is in a bag: from samples, from a ratio, and in terms of x."""

from collections.abc import Mapping
from fractions import Fraction
from math import gcd

from classroom.exercises.questions.boxes import aimed_at, decimal_value, number, probability
from classroom.exercises.questions.mistakes import equally_likely, opposite
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.working import as_fraction, plus
from classroom.figures.figures import Picture
from classroom.figures.models import bar
from classroom.lessons.shared.bags import COLOURS, TENTHS, hundredths, some_counts
from classroom.odds.distribution import decimal
from classroom.rules.wording.words import listed

RATIO, EQUATION = ("R5", "P7"), ("A21", "P4")
_ODDS = (
    "Gave odds, not a chance",
    "A ratio compares part with part. A probability is out of all the parts.",
)


@aimed_at("P3", "P2")
def estimate(s: QuestionContext, things: str = "counters") -> Question:
    size, draws = s.rng.pick((10, 20) if s.level == 1 else (20, 30, 40)), s.rng.pick((50, 100, 200))
    share = s.rng.pick(TENTHS)
    seen = int(share * draws)
    slip = Mistake(
        seen, "Did not scale up", "That counts her draws. Find the same fraction of the bag."
    )
    return Question(
        "estimate-the-reds",
        givens=(size, draws, seen),
        text=f"A bag holds {size} {things}. Ella takes one at random and puts it back, {draws} "
        f"times. She gets red {seen} times.",
        parts=(number(f"Estimate how many of the {things} are red.", share * size, slip),),
        working=(
            f"Find the relative frequency: {as_fraction(seen, draws)}.",
            f"Find that fraction of the bag: {share} of {size} = {share * size}.",
        ),
        figure=bar([""] * 10, f"{draws} draws", range(int(10 * share))) if s.level == 1 else None,
    )


def _ratio(s: QuestionContext, kinds: int) -> dict[str, int]:
    parts = some_counts(s, kinds - 1, range(1, 4 + 2 * s.level))
    pool = (it for it in range(1, 4 + 2 * s.level) if it not in parts.values())
    return parts | {
        COLOURS[kinds - 1]: s.rng.pick(it for it in pool if gcd(it, *parts.values()) == 1)
    }


def _in_the_ratio(parts: Mapping[str, int], things: str) -> str:
    return (
        f"A bag holds only {listed(parts)} {things}, in the ratio "
        f"{' : '.join(map(str, parts.values()))}."
    )


def _bar(s: QuestionContext, parts: Mapping[str, int], whole: object = "") -> Picture | None:
    letters = [kind[0].upper() for kind, many in parts.items() for _ in range(many)]
    return bar(letters, whole) if s.level == 1 else None


@aimed_at(*RATIO)
def from_a_ratio(s: QuestionContext, things: str = "counters") -> Question:
    """At stretch, two ratios must be joined first."""
    parts = _ratio(s, 2 if s.level == 1 else 3)
    text, joining = _in_the_ratio(parts, things), []
    if s.level == 3:
        red, blue, green = parts.values()
        more = s.rng.pick(it for it in (2, 3, 5, 7) if gcd(it, blue) == gcd(it, green) == 1)
        first, second = Fraction(red, blue), Fraction(more, green)
        parts = dict(
            zip(
                parts,
                (first.numerator * more, first.denominator * more, first.denominator * green),
                strict=True,
            )
        )
        text = (
            f"A bag holds only red, blue and green {things}. Red to blue is {first.numerator} : "
            f"{first.denominator}, "
            f"and blue to green is {second.numerator} : {second.denominator}."
        )
        joining = [f"Make the blue parts match: {' : '.join(map(str, parts.values()))}."]
    colour, total = s.rng.pick(parts), sum(parts.values())
    ways = parts[colour]
    slips = (
        Mistake(Fraction(ways, total - ways), *_ODDS, total - ways),
        equally_likely(len(parts)),
        opposite(Fraction(ways, total))._replace(out_of=total),
    )
    return Question(
        "from-a-ratio",
        givens=(*parts.values(), colour),
        text=f"{text} One is taken at random.",
        parts=(probability(f"it is {colour}", ways, total, *slips),),
        working=(
            *joining,
            f"Add the parts: {plus(parts.values())} = {total}.",
            f"Write the {colour} parts over that: {as_fraction(ways, total)}.",
        ),
        figure=_bar(s, parts),
    )


@aimed_at(*EQUATION)
def in_terms_of_x(s: QuestionContext, things: str = "counters") -> Question:
    times = s.rng.pick((1, 2, 3) if s.level == 1 else (2, 3, 4))
    more = s.rng.pick(hundredths(5, 20)) if s.level == 3 else Fraction()
    x = s.rng.pick(
        it
        for it in (TENTHS if s.level == 1 else hundredths(4, 24, 1))
        if (times + 1) * it + more < 1
    )
    red, rest = 1 - (times + 1) * x - more, (times + 1) * x
    green = ("x" if times == 1 else f"{times}x") + (f" + {decimal(more)}" if more else "")
    known = " − ".join(decimal(it) for it in (red, more) if it)
    slip = Mistake(rest, "Did not share out the rest", f"That is {times + 1} lots of x.")
    return Question(
        "probabilities-in-x",
        givens=(red, times, more),
        text=f"A bag holds only red, blue and green {things}. The probability of taking red is "
        f"{decimal(red)}, of blue is x, and of green is {green}.",
        parts=(decimal_value("Work out the value of x.", x, slip),),
        working=(
            f"They add up to 1, so find {times + 1}x: 1 − {known} = {decimal(rest)}.",
            f"Divide: {decimal(rest)} ÷ {times + 1} = {decimal(x)}.",
        ),
        figure=bar([decimal(red), *"x" * (times + 1)], 1) if s.level == 1 else None,
    )


@aimed_at(*RATIO)
def ratio_and_count(s: QuestionContext, things: str = "counters") -> Question:
    parts = _ratio(s, 2 if s.level == 1 else 3)
    each, total = s.rng.pick(range(2, 4 + 3 * s.level)), sum(parts.values())
    red, blue = parts["red"], parts["blue"]
    return Question(
        "ratio-and-count",
        givens=(*parts.values(), each),
        text=f"{_in_the_ratio(parts, things)} There are {blue * each} blue ones. "
        "One is taken at random.",
        parts=(
            probability(
                "it is red", red, total, Mistake(Fraction(red, total - red), *_ODDS, total - red)
            ),
            number(f"How many {things} are in the bag?", total * each),
        ),
        working=(
            f"Write the red parts over all the parts: {red}/{total}.",
            f"Find one part: {blue * each} ÷ {blue} = {each}.",
            f"Multiply by all the parts: {each} × {total} = {total * each}.",
        ),
        figure=_bar(s, parts, "?"),
    )
