"""Relative frequency: finding it, pooling it, and predicting from it."""

from collections.abc import Mapping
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
from classroom.exercises.questions.mistakes import equally_likely, odds_slip, opposite
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.exercises.questions.working import as_fraction, plus
from classroom.figures.figures import Figure, Picture, table
from classroom.figures.models import bar
from classroom.lessons.shared.bags import COLOURS
from classroom.odds.distribution import decimal
from classroom.rules.wording.words import capital, listed

ESTIMATING = ("P3", "7.SP.C.6")


def _drops(s: QuestionContext) -> tuple[int, int]:
    """Return how often a cup landed upright, and how often it was dropped."""
    trials = s.rng.pick(((10, 20), (20, 25, 40, 50), (40, 80, 125, 200))[s.level - 1])
    return s.rng.pick(
        it for it in range(2, trials - 1) if 2 * it != trials and it < 0.9 * trials
    ), trials


def _told(hits: int, trials: int) -> str:
    return f"Dev drops a paper cup {trials} times. It lands upright {hits} times."


def _picture(s: QuestionContext, hits: int, trials: int) -> Picture | None:
    return bar([""] * trials, f"{trials} drops", range(hits)) if s.level == 1 else None


@aimed_at(*ESTIMATING)
def relative_frequency(s: QuestionContext) -> Question:
    hits, trials = _drops(s)
    share = Fraction(hits, trials)
    box = decimal_probability("", share, opposite(share), odds_slip(hits, trials))
    return Question(
        "cup-frequency",
        givens=(trials, hits),
        text=_told(hits, trials),
        parts=(replace(box, label="Work out the relative frequency of landing upright."),),
        working=(
            "Relative frequency is the successes, out of all the trials.",
            f"Divide: {hits} ÷ {trials} = {decimal(share)}.",
        ),
        figure=_picture(s, hits, trials),
    )


@aimed_at("P2", *ESTIMATING)
def predict(s: QuestionContext) -> Question:
    hits, trials = _drops(s)
    lots = s.rng.pick((2, 3, 4, 5, 10) if s.level == 1 else (4, 6, 8, 12, 20))
    more, share = lots * trials, decimal(Fraction(hits, trials))
    slips = (
        Mistake(hits, "Did not scale up", "That was for fewer drops. Use the same fraction."),
        Mistake((trials - hits) * lots, "Gave the opposite", "That is how often it will not."),
        Mistake(Fraction(more, 2), "Took the outcomes as equally likely", "Use the results."),
    )
    working = (
        f"Find the relative frequency: {hits} ÷ {trials} = {share}.",
        f"Multiply by the new number of drops: {share} × {more} = {hits * lots}.",
    )
    if s.level == 1:
        working = (
            f"Count the lots of {trials}: {more} ÷ {trials} = {lots}.",
            f"Expect {hits} in each lot: {hits} × {lots} = {hits * lots}.",
        )
    return Question(
        "cup-prediction",
        givens=(trials, hits, more),
        text=_told(hits, trials),
        parts=(
            number(
                f"Estimate how many times it will land upright in {more} drops.",
                hits * lots,
                *slips,
            ),
        ),
        working=working,
        figure=_picture(s, hits, trials),
        solved=table(("Drops", trials, more), [("Upright", hits, hits * lots)]),
    )


def _spins(s: QuestionContext) -> dict[str, int]:
    total = s.rng.pick((20,) if s.level == 1 else (50, 100))
    counts = different(s.rng, range(total // 10, total // 4 + 2), 3)
    return dict(zip(COLOURS, [*counts, total - sum(counts)], strict=True))


def _results(counts: Mapping[str, int]) -> Figure:
    return table(("Colour", *map(capital, counts)), [("Frequency", *counts.values())])


@aimed_at("P1", *ESTIMATING)
def from_a_table(s: QuestionContext) -> Question:
    counts = _spins(s)
    wanted = s.rng.pick(
        [*combinations(counts, 1), *(combinations(counts, 2) if s.level > 1 else ())]
    )
    ways, total = sum(counts[it] for it in wanted), sum(counts.values())
    box = probability("", ways, total, equally_likely(4, len(wanted)))
    return Question(
        "spinner-table",
        givens=(*counts.values(), *wanted),
        text="The table shows the results of spinning a biased spinner.",
        parts=(
            replace(
                box, label=f"Estimate the probability that it lands on {listed(wanted, 'or')}."
            ),
        ),
        working=(
            f"Count all the spins: {plus(counts.values())} = {total}.",
            f"Write the successes over that: {as_fraction(ways, total)}.",
        ),
        figure=_results(counts),
    )


@aimed_at("P5", *ESTIMATING)
def pool(s: QuestionContext) -> Question:
    few = s.rng.pick((10, 20, 30))
    total = s.rng.pick((100, 200) if s.level == 3 else (100,))
    hits = [s.rng.pick(range(it // 5, it // 2)) for it in (few, total - few)]
    mean = (Fraction(hits[0], few) + Fraction(hits[1], total - few)) / 2
    slips = (
        Mistake(mean, "Averaged the frequencies", "Every drop counts the same. Add them all up."),
        Mistake(Fraction(hits[1], total - few), "Used only the biggest sample", "Use every drop."),
    )
    box = decimal_probability("", Fraction(sum(hits), total), *slips)
    return Question(
        "pool-two",
        givens=(hits[0], few, hits[1], total - few),
        text=f"A cup lands upright in {hits[0]} of Amy’s {few} drops, and in {hits[1]} of Ben’s "
        f"{total - few} drops.",
        parts=(
            replace(
                box, label="Work out the best estimate of the probability that it lands upright."
            ),
        ),
        working=(
            f"More trials are more reliable, so use them all: {few} + {total - few} = {total}.",
            f"Add the successes: {plus(hits)} = {sum(hits)}.",
            f"Divide: {sum(hits)} ÷ {total} = {box.worked_as}.",
        ),
    )


@aimed_at("P1", "P2", *ESTIMATING)
def table_then_predict(s: QuestionContext) -> Question:
    counts = _spins(s)
    lots, colour = s.rng.pick((3, 4, 5, 6)), s.rng.pick(counts)
    hits, total = counts[colour], sum(counts.values())
    even = Mistake(
        Fraction(lots * total, 4), "Took the outcomes as equally likely", "Use the results."
    )
    return Question(
        "spinner-prediction",
        givens=(*counts.values(), lots, colour),
        text="The table shows the results of spinning a biased spinner.",
        parts=(
            replace(
                probability("", hits, total), label=f"Work out the relative frequency of {colour}."
            ),
            number(
                f"Estimate how many times it will land on {colour} in {lots * total} spins.",
                hits * lots,
                even,
            ),
        ),
        working=(
            f"Count all the spins: {plus(counts.values())} = {total}.",
            f"Write the successes over that: {hits}/{total}.",
            "Find that fraction of the new spins: "
            f"{hits}/{total} of {lots * total} = {hits * lots}.",
        ),
        figure=_results(counts),
    )


@aimed_at("P5", *ESTIMATING)
def later_trials(s: QuestionContext) -> Question:
    first, total = s.rng.pick(((20, 50), (50, 100), (25, 100), (50, 200)))
    early = s.rng.pick(range(first // 5, first // 2))
    later = s.rng.pick(range((total - first) // 4, (total - first) * 2 // 3))
    shares = decimal(Fraction(early, first)), decimal(Fraction(early + later, total))
    slip = Mistake(early + later, "Gave the total", "That includes the earlier throws.")
    return Question(
        "later-throws",
        givens=(first, total, early, later),
        text=f"Gita throws a biased coin. After {first} throws, the relative frequency of heads is "
        f"{shares[0]}. After {total} throws, it is {shares[1]}.",
        parts=(
            number(f"How many heads did she get in her last {total - first} throws?", later, slip),
        ),
        working=(
            f"Find the heads at first: {shares[0]} × {first} = {early}.",
            f"Find the heads in all: {shares[1]} × {total} = {early + later}.",
            f"Subtract: {early + later} − {early} = {later}.",
        ),
    )


@aimed_at("P5", "7.SP.C.6")
def better_estimate(s: QuestionContext) -> Question:
    few, many = (
        s.rng.pick((5, 8, 10, 12)),
        s.rng.pick((50, 80, 100) if s.level == 1 else (150, 200, 250)),
    )
    question = why(
        "why-more-drops",
        givens=(few, many),
        text=f"Ella drops a cup {few} times, and Femi drops it {many} times. Each estimates the "
        "probability that it lands upright. Whose estimate is better? Give a reason.",
        full=f"Femi’s. He has {many} trials, so a little luck changes his result less.",
        partial="Chooses Femi because he did more, without saying why that helps.",
    )
    return explain(s, question, "The better one is", "trials", "luck")


SKILLS = Skills(
    taught={
        "frequency": Skill("Relative frequency", relative_frequency, letter="a", demand=1),
        "table": Skill(
            "Estimate from a table", from_a_table, letter="d", demand=1, levels=(1, 2), most=4
        ),
        "predict": Skill(
            "Predict from trials",
            predict,
            letter="b",
            demand=2,
            method=("Finds the relative frequency, or scales up.",),
        ),
        "pool": Skill(
            "Pool the trials",
            pool,
            letter="g",
            demand=2,
            levels=(2, 3),
            method=("Adds the successes, and the trials.",),
        ),
    },
    exam={
        "spinner": Skill(
            "Estimate, then predict",
            table_then_predict,
            letter="c",
            demand=2,
            levels=(1, 2),
            method=("Multiplies by their own relative frequency.",),
        ),
        "later": Skill(
            "From relative frequencies to counts",
            later_trials,
            letter="k",
            demand=3,
            levels=(2, 3),
            method=("Finds one number of heads.", "Finds both, and subtracts."),
        ),
    },
    written=better_estimate,
    hinge=predict,
    homework=(
        {"frequency": 2, "table": 2, "predict": 1},
        {"predict": 2, "frequency": 1, "table": 2, "pool": 1},
        {"predict": 2, "pool": 2, "frequency": 1, "later": 1},
    ),
    starter=("frequency", "predict", "pool"),
)
