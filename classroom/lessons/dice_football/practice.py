"""None, and at least one. Support counts squares, and the others multiply."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from classroom.exercises.questions.boxes import (
    aimed_at,
    decimal_probability,
    different,
    explain,
    number,
    probability,
    why,
)
from classroom.exercises.questions.mistakes import opposite
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.exercises.questions.working import as_fraction, times_out
from classroom.figures.figures import Picture
from classroom.figures.models import bar
from classroom.figures.tables import table_to_fill
from classroom.lessons.dice_football.goes import none_in
from classroom.lessons.shared.bags import TENTHS, hundredths, proper_fractions
from classroom.lessons.shared.two_steps import STORIES, TwoSteps
from classroom.odds.distribution import decimal
from classroom.rules.wording.words import listed, times

INDEPENDENT = ("P4", "P8", "7.SP.C.8")
_ADDED = "Added the chances for 'at least one'"
_NONE_FIRST = "It could happen more than once, so adding counts too much. Start from none."


def _slips(goes: Sequence[Fraction]) -> tuple[Mistake, ...]:
    return (
        Mistake(sum(goes), _ADDED, _NONE_FIRST),
        Mistake(prod(goes), "Found all, not at least one", "That is for a success every time."),
        opposite(1 - none_in(goes)),
    )


def _two_spinners(s: QuestionContext) -> tuple[str, list[tuple[int, int]], Picture]:
    """Return the words, each spinner's red sectors and size, and their sample space."""
    sizes = s.rng.pick((3, 4)), s.rng.pick((4, 5))
    spinners = [(s.rng.pick(range(1, (it + 1) // 2 + 1)), it) for it in sizes]
    down, across = ("R" * red + "B" * (size - red) for red, size in spinners)
    space = table_to_fill(("", *across), ((it, *(it + other for other in across)) for it in down))
    text = "Two fair spinners have red (R) and blue (B) parts. The table shows every outcome."
    return text, spinners, space


@aimed_at("P6", "P7")
def count_squares(s: QuestionContext) -> Question:
    text, ((red, size), (other, across)), space = _two_spinners(s)
    total, none = size * across, (size - red) * (across - other)
    events = {
        "neither is red": none,
        "at least one is red": total - none,
        "both are red": red * other,
    }
    events |= {
        "at least one is blue": total - red * other,
        "exactly one is red": total - none - red * other,
    }
    event = s.rng.pick(events)
    return Question(
        "count-the-squares",
        givens=(red, size, other, across, event),
        text=text,
        parts=(probability(event, events[event], total),),
        working=(
            f"Count all the squares: {size} × {across} = {total}.",
            f"Count the squares where {event}: {events[event]}.",
            f"Write one over the other: {as_fraction(events[event], total)}.",
        ),
        figure=space,
    )


@aimed_at("P4")
def from_none(s: QuestionContext) -> Question:
    none = s.rng.pick(proper_fractions(5, 6, 7, 8, 9))
    return Question(
        "from-none",
        givens=(none,),
        text=f"Ben buys some raffle tickets. The probability that he wins no prize is {none}.",
        parts=(
            probability("he wins at least one", *(1 - none).as_integer_ratio(), opposite(1 - none)),
        ),
        working=(
            "‘At least one’ is the opposite of ‘none’.",
            f"Take it from 1: 1 − {none} = {1 - none}.",
        ),
        figure=bar([""] * none.denominator, 1, range(none.numerator)),
    )


@aimed_at(*INDEPENDENT)
def in_two(s: QuestionContext) -> Question:
    steps = TwoSteps.drawn(s, STORIES, TENTHS if s.level == 3 else proper_fractions(3, 4, 5))
    none, misses = steps.chance((False, False)), map(steps.shown, steps.branches((False, False)))
    return Question(
        "at-least-one-of-two",
        givens=steps.givens,
        text=steps.text,
        parts=(
            steps.asking(
                steps.story.so_many.format("at least one"), 1 - none, *_slips(steps.chances)
            ),
        ),
        working=(
            "Find the probability that neither happens: "
            f"{times_out(misses)} = {steps.shown(none)}.",
            f"Take that from 1: 1 − {steps.shown(none)} = {steps.shown(1 - none)}.",
        ),
        solved=steps.picture([(False, False)]),
    )


def _in_a_row(s: QuestionContext) -> tuple[Fraction, int, str]:
    red = s.rng.pick(proper_fractions(3, 4, 5, 6))
    spins = s.rng.pick((2, 3) if s.level < 3 or red.denominator > 4 else (3, 4))
    text = f"The probability that a spinner lands on red is {red}. Hugo spins it {times(spins)}."
    return red, spins, text


@aimed_at(*INDEPENDENT)
def none_at_all(s: QuestionContext) -> Question:
    red, spins, text = _in_a_row(s)
    none = (1 - red) ** spins
    slip = Mistake(1 - red**spins, "Took 'none' as 'not all'", "Every spin must miss.")
    return Question(
        "no-reds",
        givens=(red, spins),
        text=text,
        parts=(probability("he gets no reds", *none.as_integer_ratio(), slip),),
        working=(
            f"Find the probability of a miss: 1 − {red} = {1 - red}.",
            f"The spins are independent, so multiply: {times_out([1 - red] * spins)} = {none}.",
        ),
    )


@aimed_at(*INDEPENDENT)
def in_several(s: QuestionContext) -> Question:
    red, spins, text = _in_a_row(s)
    none = (1 - red) ** spins
    return Question(
        "some-reds",
        givens=(red, spins),
        text=text,
        parts=(
            probability(
                "he gets at least one red", *(1 - none).as_integer_ratio(), *_slips([red] * spins)
            ),
        ),
        working=(
            f"Find the probability of no reds: {times_out([1 - red] * spins)} = {none}.",
            f"Take that from 1: 1 − {none} = {1 - none}.",
        ),
    )


@aimed_at("P4", "P6", "P7")
def none_then_some(s: QuestionContext) -> Question:
    text, ((red, size), (other, across)), space = _two_spinners(s)
    total, none = size * across, (size - red) * (across - other)
    return Question(
        "none-then-some",
        givens=(red, size, other, across),
        text=text,
        parts=(
            number("How many outcomes are there?", total),
            probability("neither is red", none, total),
            probability("at least one is red", total - none, total),
        ),
        working=(
            f"Count all the squares: {size} × {across} = {total}.",
            f"Count those with no R: {none}/{total}.",
            f"Take that from 1: 1 − {none}/{total} = {total - none}/{total}.",
        ),
        figure=space,
    )


@aimed_at(*INDEPENDENT)
def three_lights(s: QuestionContext) -> Question:
    reds = different(s.rng, TENTHS[:6], 3)
    none = none_in(reds)
    return Question(
        "three-lights",
        givens=tuple(reds),
        text="Cara drives through three sets of traffic lights, which work independently. "
        f"The probabilities that she must stop at them are {listed(map(decimal, reds))}.",
        parts=(decimal_probability("she stops at least once", 1 - none, *_slips(reds)),),
        working=(
            "Find the probability of no stops: "
            f"{times_out(decimal(1 - it) for it in reds)} = {decimal(none)}.",
            f"Take that from 1: 1 − {decimal(none)} = {decimal(1 - none)}.",
        ),
    )


@aimed_at(*INDEPENDENT)
def back_to_one_go(s: QuestionContext) -> Question:
    head = s.rng.pick(it for it in hundredths(10, 90) if 100 * it**2 % 1 == 0 or s.level == 3)
    tail = 1 - head
    return Question(
        "coin-backwards",
        givens=(head,),
        text="Dev throws a biased coin twice. The probability that he gets at least one head is "
        f"{decimal(1 - tail**2)}.",
        parts=(
            decimal_probability(
                "he gets two heads",
                head**2,
                Mistake(tail**2, "Gave the opposite", "That is for two tails."),
            ),
        ),
        working=(
            f"Find the probability of two tails: 1 − {decimal(1 - tail**2)} = {decimal(tail**2)}.",
            f"Its square root is for one tail: {decimal(tail)}.",
            f"Multiply for two heads: {decimal(head)} × {decimal(head)} = {decimal(head**2)}.",
        ),
    )


@aimed_at("P8")
def not_certain(s: QuestionContext) -> Question:
    parts = s.rng.pick((3, 4, 5) if s.level == 1 else (6, 8, 10, 12))
    question = why(
        "why-not-bound-to",
        givens=(parts,),
        text=f"A fair spinner has {parts} parts, and one is red. Max says: ‘If I spin it {parts} "
        "times, I must get red.’ Explain why he is wrong.",
        full=f"Each spin is independent, and can miss. So all {parts} spins can miss.",
        partial="Says that it is not certain, with no reason.",
    )
    return explain(s, question, "Every spin could", "miss", "none")


SKILLS = Skills(
    taught={
        "squares": Skill(
            "Count the outcomes with none",
            count_squares,
            letter="k",
            demand=1,
            levels=(1,),
        ),
        "opposite": Skill(
            "From none to at least one", from_none, letter="l", demand=1, levels=(1,)
        ),
        "none": Skill(
            "The probability of none", none_at_all, letter="m", demand=1, levels=(2, 3), most=4
        ),
        "two": Skill(
            "At least one of two",
            in_two,
            letter="c",
            demand=2,
            levels=(2, 3),
            method=("Multiplies for neither.",),
            tall=True,
        ),
        "several": Skill(
            "At least one of several",
            in_several,
            letter="f",
            demand=2,
            levels=(2, 3),
            method=("Multiplies for none.",),
        ),
    },
    exam={
        "spinners": Skill(
            "None, then at least one", none_then_some, letter="d", demand=2, levels=(1,)
        ),
        "lights": Skill(
            "At least one, with decimals",
            three_lights,
            letter="e",
            demand=3,
            levels=(2, 3),
            method=("Finds the probabilities of not stopping.", "Multiplies all three."),
        ),
        "backwards": Skill(
            "Work back to one go",
            back_to_one_go,
            letter="h",
            demand=3,
            levels=(3,),
            method=(
                "Finds the probability of two tails.",
                "Takes its square root.",
                "Squares the probability of a head.",
            ),
        ),
    },
    written=not_certain,
    hinge=in_two,
    homework=(
        {"opposite": 2, "squares": 3},
        {"two": 1, "none": 2, "several": 2},
        {"two": 1, "several": 2, "lights": 1, "backwards": 1},
    ),
    starter=("opposite", "none", "several"),
)
