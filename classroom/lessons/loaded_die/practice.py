"""What a sample can tell us: about a die, and about a population."""

from dataclasses import replace
from fractions import Fraction

from classroom.exercises.questions.boxes import aimed_at, explain, number, probability, why
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.exercises.questions.working import as_fraction, equals, plus
from classroom.figures.figures import Figure, table
from classroom.figures.models import bar
from classroom.odds.distribution import decimal
from classroom.rules.wording.words import listed

ESTIMATING = ("P2", "P3", "7.SP.C.6")
_AS_FAIR = "Took a loaded die as fair", "The die may not be fair, so use what you are told."
_EVENTS = {
    "a 6": (6,),
    "a 1": (1,),
    "an even number": (2, 4, 6),
    "more than 4": (5, 6),
    "less than 3": (1, 2),
    "an odd number": (1, 3, 5),
}


def _rolled(s: QuestionContext) -> tuple[list[int], Figure]:
    total = 30 if s.level == 1 else s.rng.pick((60, 120))
    counts = [s.rng.pick(range(total // 15, total // 6 + 1)) for _ in range(5)]
    counts.append(total - sum(counts))
    return counts, table(("Number", *range(1, 7)), [("Frequency", *counts)])


@aimed_at("P1", *ESTIMATING)
def from_results(s: QuestionContext) -> Question:
    (counts, results), event = _rolled(s), s.rng.pick(_EVENTS)
    wanted, total = [counts[it - 1] for it in _EVENTS[event]], sum(counts)
    box = probability("", sum(wanted), total, Mistake(Fraction(len(wanted), 6), *_AS_FAIR))
    return Question(
        "die-results",
        givens=(*counts, event),
        text=f"Gita rolls a biased die {total} times. The table shows her results.",
        parts=(replace(box, label=f"Estimate the probability of rolling {event}."),),
        working=(
            "The die is biased, so use the results.",
            f"Count the rolls in the event: {equals(plus(wanted), sum(wanted))}.",
            f"Write that over all the rolls: {as_fraction(sum(wanted), total)}.",
        ),
        figure=results,
    )


@aimed_at("P2", "7.SP.C.7")
def more_than_fair(s: QuestionContext) -> Question:
    expect = s.rng.pick(range(3, 11))
    seen = s.rng.pick(range(expect + 1, 3 * expect))
    return Question(
        "more-than-fair",
        givens=(6 * expect, seen),
        text=f"Hugo rolls a die {6 * expect} times. He gets {seen} sixes.",
        parts=(number("How many more is that than we expect from a fair die?", seen - expect),),
        working=(
            f"Find what we expect from a fair die: {6 * expect} ÷ 6 = {expect}.",
            f"Subtract: {seen} − {expect} = {seen - expect}.",
        ),
        figure=bar(range(1, 7), f"{6 * expect} rolls"),
    )


@aimed_at("P4", "7.SP.C.7")
def model(s: QuestionContext) -> Question:
    times, event = s.rng.pick(range(2, 9)), s.rng.pick(_EVENTS)
    shares = [times if it == 6 else 1 for it in _EVENTS[event]]
    return Question(
        "weighted-six",
        givens=(times, event),
        text=f"On a biased die, a 6 is {times} times as likely as each of the other numbers.",
        parts=(
            probability(
                f"it lands on {event}",
                sum(shares),
                times + 5,
                Mistake(Fraction(len(shares), 6), *_AS_FAIR),
            ),
        ),
        working=(
            f"Give each other number one share, and count the shares: 5 + {times} = {times + 5}.",
            f"Count the shares in the event: {equals(plus(shares), sum(shares))}.",
            f"Write one over the other: {as_fraction(sum(shares), times + 5)}.",
        ),
    )


@aimed_at("P3", "7.SP.C.8")
def random_digits(s: QuestionContext) -> Question:
    low = s.rng.pick((2, 3, 4, 6))
    trials = [f"{s.rng.below(100):02}" for _ in range(10)]
    events = {
        "both days": {2},
        "neither day": {0},
        "at least one day": {1, 2},
        "exactly one day": {1},
    }
    event = s.rng.pick(events)
    hits = [it for it in trials if sum(int(digit) < low for digit in it) in events[event]]
    return Question(
        "random-digits",
        givens=(low, *trials, event),
        text="Ella simulates the weather with random digits. "
        f"A digit from 0 to {low - 1} stands for "
        f"rain. Each pair is one weekend: {', '.join(trials)}.",
        parts=(
            replace(
                probability("", len(hits), 10),
                label=f"Estimate the probability of rain on {event}.",
            ),
        ),
        working=(
            f"Find the pairs that stand for rain on {event}: {listed(hits) or 'there are none'}.",
            f"Write how many over the number of trials: {as_fraction(len(hits), 10)}.",
        ),
    )


def _caught(s: QuestionContext) -> tuple[int, int, int, str]:
    marked = s.rng.pick(range(4, 11) if s.level == 1 else range(20, 91, 10))
    again = s.rng.pick(range(2, 4) if s.level == 1 else range(3, 13))
    caught = again * s.rng.pick(range(3, 6 if s.level == 1 else 10))
    text = (
        f"Amy catches {marked} fish in a lake, marks them and puts them back. "
        f"Next day she catches {caught} fish, and {again} of them are marked."
    )
    return marked, caught, again, text


@aimed_at("S1", "P3")
def recapture(s: QuestionContext) -> Question:
    marked, caught, again, text = _caught(s)
    times = caught // again
    slips = (
        Mistake(marked + caught - again, "Counted only those seen", "Many fish were never caught."),
        Mistake(marked * caught, "Did not divide", "What fraction of the second catch is marked?"),
        Mistake(
            marked * (times - 1), "Left out the marked ones", "The marked fish are in the lake too."
        ),
    )
    return Question(
        "recapture",
        givens=(marked, caught, again),
        text=text,
        parts=(number("Estimate the number of fish in the lake.", marked * times, *slips),),
        working=(
            f"Find how many fish there are for each marked one: {caught} ÷ {again} = {times}.",
            f"Assume the same of the whole lake: {marked} × {times} = {marked * times}.",
        ),
        figure=bar([again] * times, caught, [0]) if s.level == 1 else None,
        solved=table(
            ("Fish", "Marked", "In all"),
            [("Second catch", again, caught), ("Lake", marked, marked * times)],
        ),
    )


@aimed_at("P1", *ESTIMATING)
def compare_with_fair(s: QuestionContext) -> Question:
    (counts, results), lots = _rolled(s), s.rng.pick((2, 3, 4, 5))
    sixes, total = counts[-1], sum(counts)
    return Question(
        "compare-with-fair",
        givens=(*counts, lots),
        text=f"Gita rolls a die {total} times. The table shows her results.",
        parts=(
            number("How many sixes would she expect from a fair die?", total // 6),
            replace(probability("", sixes, total), label="Work out the relative frequency of a 6."),
            number(
                f"Estimate how many sixes this die will give in {lots * total} rolls.",
                lots * sixes,
                Mistake(lots * total // 6, *_AS_FAIR),
            ),
        ),
        working=(
            f"Share the rolls between the six numbers: {total} ÷ 6 = {total // 6}.",
            f"Write her sixes over her rolls: {sixes}/{total}.",
            "Find that fraction of the new rolls: "
            f"{sixes}/{total} of {lots * total} = {lots * sixes}.",
        ),
        figure=results,
    )


@aimed_at("P2", "P4", "7.SP.C.7")
def expected_evens(s: QuestionContext) -> Question:
    each, rolls = (
        Fraction(s.rng.pick((6, 8, 9, 11, 12, 13, 14, 15)), 100),
        100 * s.rng.pick(range(2, 9)),
    )
    six, even = 1 - 5 * each, 1 - 3 * each
    return Question(
        "expected-evens",
        givens=(six, rolls),
        text=f"The probability that a biased die lands on 6 is {decimal(six)}. "
        "The other five numbers "
        f"are equally likely. The die is rolled {rolls} times.",
        parts=(
            number(
                "Work out an estimate for how many times it lands on an even number.",
                even * rolls,
                Mistake(rolls // 2, *_AS_FAIR),
            ),
        ),
        working=(
            f"Share out what is left after the 6: {decimal(1 - six)} ÷ 5 = {decimal(each)}.",
            "Add for 2, 4 and 6: "
            f"{decimal(each)} + {decimal(each)} + {decimal(six)} = {decimal(even)}.",
            f"Multiply by the rolls: {decimal(even)} × {rolls} = {even * rolls}.",
        ),
    )


@aimed_at("S1", "P3")
def recapture_backwards(s: QuestionContext) -> Question:
    marked, again, times = (s.rng.pick(it) for it in (range(20, 61, 5), range(3, 10), range(6, 13)))
    caught, total, later = again * times, marked * times, s.rng.pick((3, 4))
    return Question(
        "recapture-backwards",
        givens=(caught, again, total, later),
        text="Ben marks some birds in a wood. "
        f"Later he catches {caught} birds, and {again} are marked. "
        f"He correctly estimates that there are {total} birds. He then marks more, so that "
        f"{later} times as many are marked.",
        parts=(
            number(
                "How many more birds does he mark?",
                marked * (later - 1),
                Mistake(marked * later, "Gave the total", "Some were marked already."),
            ),
        ),
        working=(
            f"The same fraction of the wood is marked: {again}/{caught} of {total} = {marked}.",
            f"Find how many more: {marked} × {later} − {marked} = {marked * (later - 1)}.",
        ),
    )


@aimed_at("S1", "P5")
def assumption(s: QuestionContext) -> Question:
    marked, caught, again, text = _caught(s)
    question = why(
        "why-marks-must-stay",
        givens=(marked, caught, again),
        text=f"{text} She estimates that the lake has {marked * caught // again} fish. "
        "She has assumed "
        "that no marks wash off. If some do, is her estimate too high or too low? Give a reason.",
        full=f"Too high. More than {again} of her second catch were really caught before, so she "
        "divided by too small a number.",
        partial="Says that she sees too few marked fish, without the right effect on the estimate.",
    )
    return explain(s, question, "She will see fewer", "marked", "too high", "too low")


SKILLS = Skills(
    taught={
        "results": Skill(
            "Estimate from a table", from_results, letter="d", demand=1, levels=(1, 2), most=5
        ),
        "fair": Skill("Compare with a fair die", more_than_fair, letter="k", demand=1, levels=(1,)),
        "model": Skill(
            "Model a loaded die",
            model,
            letter="f",
            demand=2,
            levels=(2, 3),
            method=("Counts the shares.",),
        ),
        "digits": Skill(
            "Use a simulation", random_digits, letter="h", demand=2, levels=(2, 3), most=3
        ),
        "recapture": Skill(
            "Capture and recapture",
            recapture,
            letter="l",
            demand=2,
            method=("Uses the fraction that is marked.",),
        ),
    },
    exam={
        "compare": Skill(
            "Estimate, then predict", compare_with_fair, letter="a", demand=2, levels=(1, 2)
        ),
        "expected": Skill(
            "A missing probability",
            expected_evens,
            letter="c",
            demand=3,
            levels=(2, 3),
            method=(
                "Finds the probability of each other number.",
                "Finds the probability of an even number.",
                "Multiplies by the rolls.",
            ),
        ),
        "backwards": Skill(
            "Work back from an estimate",
            recapture_backwards,
            letter="m",
            demand=3,
            levels=(3,),
            method=("Uses the fraction that is marked.", "Finds how many were marked at first."),
        ),
    },
    written=assumption,
    hinge=recapture,
    homework=(
        {"recapture": 1, "results": 3, "fair": 1},
        {"recapture": 2, "results": 2, "model": 2},
        {"recapture": 2, "model": 2, "digits": 1, "expected": 1},
    ),
    starter=("fair", "model", "recapture"),
)
