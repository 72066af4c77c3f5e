"""Questions on ‘given that’. The worksheet and the practice tell them in different stories."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product

from classroom.exercises.questions.boxes import aimed_at, different, probability, yes_or_no
from classroom.exercises.questions.mistakes import added_chances
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.working import as_fraction
from classroom.figures.emblems import squares
from classroom.figures.figures import Picture
from classroom.figures.tree import Branch, start, twig
from classroom.figures.tree_diagram import label_tree
from classroom.figures.venn import BOTH, SECOND_ONLY
from classroom.lessons.shared import two_steps
from classroom.lessons.shared.bags import TENTHS
from classroom.lessons.shared.branches import scoring_routes
from classroom.lessons.shared.surveys import STORIES, Regions, Story, Survey
from classroom.lessons.shared.two_steps import TwoSteps
from classroom.odds.distribution import decimal
from classroom.rules.wording.words import listed

GIVEN = ("P9", "HSS-CP.B.6")
_ONLY = "You are told something. Count only those that it is true of."


def given_box(label: str, both: int, given: int, event: int, total: int) -> Number:
    """Return the box for `both` out of those `given`. `event` is how many it happens to in all."""
    slips = (
        Mistake(Fraction(both, event), "Turned the condition round", _ONLY, event),
        Mistake(Fraction(event, total), "Ignored the condition", _ONLY, total),
        Mistake(Fraction(both, total), "Read ‘given’ as ‘and’", _ONLY, total),
    )
    return replace(probability("", both, given, *slips), label=label)


def _asked(
    s: QuestionContext,
    kind: str,
    survey: Survey,
    text: str,
    draw: Callable[[Regions], Picture | None],
) -> Question:
    facts = [*survey.facts.items()]
    pairs = [*product(facts[:2], facts[2:])]
    pairs += [(other, one) for one, other in pairs]
    (given, group), (event, wanted) = s.rng.pick(pairs)
    (both,) = {*group} & {*wanted}
    count, size = survey.counts[both], survey.within(*group)
    label = f"Given that this {survey.one} {given}, work out the probability that they {event}."
    return Question(
        kind,
        givens=(*survey.givens, *group, both),
        text=text,
        parts=(given_box(label, count, size, survey.within(*wanted), survey.total),),
        working=(
            f"Count only those who {given}: {survey.added(group)}.",
            f"Of those, count who {event}: {count}.",
            f"Write one over the other: {as_fraction(count, size)}.",
        ),
        figure=draw(()),
        solved=draw(group),
    )


@aimed_at("P7", *GIVEN)
def from_a_list(
    s: QuestionContext, text: str = "Dev takes a card at random from cards numbered 1 to {}."
) -> Question:
    numbers = range(1, s.rng.pick(range(8, 9 + 4 * s.level)) + 1)
    kind, least = s.rng.pick(product(("even", "odd"), numbers[2:-3]))
    given = numbers[1::2] if kind == "even" else numbers[::2]
    both = [it for it in given if it > least]
    label = (
        f"Given that the number is {kind}, work out the probability that it is more than {least}."
    )
    return Question(
        "given-a-list",
        givens=(len(numbers), kind, least),
        text=text.format(len(numbers)),
        parts=(given_box(label, len(both), len(given), len(numbers) - least, len(numbers)),),
        working=(
            f"List only the {kind} numbers: {listed(given)}.",
            f"Find which of those are more than {least}: {listed(both)}.",
            f"Write one count over the other: {as_fraction(len(both), len(given))}.",
        ),
        figure=squares(numbers, across=6) if s.level == 1 else None,
    )


@aimed_at("P1", *GIVEN)
def in_a_table(s: QuestionContext, stories: Sequence[Story] = STORIES) -> Question:
    survey = Survey.drawn(s, stories)
    return _asked(
        s,
        "given-a-table",
        survey,
        survey.shown_in("two-way table"),
        lambda lit: survey.table(lit=lit),
    )


@aimed_at("P6", *GIVEN)
def on_a_venn(s: QuestionContext, stories: Sequence[Story] = STORIES) -> Question:
    survey = Survey.drawn(s, stories)
    return _asked(
        s, "given-a-venn", survey, survey.shown_in("Venn diagram"), lambda lit: survey.venn(lit=lit)
    )


@aimed_at("P1", *GIVEN)
def on_a_tree(s: QuestionContext, stories: Sequence[Story] = STORIES) -> Question:
    survey = Survey.drawn(s, stories)
    return _asked(
        s, "given-a-tree", survey, survey.shown_in("frequency tree"), survey.frequency_tree
    )


@aimed_at(*GIVEN)
def in_words(s: QuestionContext, stories: Sequence[Story] = STORIES) -> Question:
    survey = Survey.drawn(s, stories)
    (first, both, second, _), one, two = survey.counts, survey.first, survey.second
    label = f"Given that this {survey.one} {two.did}, work out the probability that they {one.did}."
    return Question(
        "given-in-words",
        givens=survey.givens,
        text=f"Of {survey.total} {survey.one}s, {first + both} {one.did}, {second + both} "
        f"{two.did}, and {both} did both. One is chosen at random.",
        parts=(given_box(label, both, second + both, first + both, survey.total),),
        working=(
            f"Count only those who {two.did}: {second + both}.",
            f"Write those who did both over that: {as_fraction(both, second + both)}.",
        ),
        solved=survey.venn(lit=(BOTH, SECOND_ONLY)),
    )


@aimed_at("P8", "HSS-CP.A.2")
def independent(
    s: QuestionContext, stories: Sequence[two_steps.Story] = two_steps.STORIES
) -> Question:
    steps, yes = TwoSteps.drawn(s, stories, TENTHS), s.rng.below(2) == 0
    first, second = steps.chances
    times = first * second
    room = min(first, second) - times  # how much more often both could happen
    both = times if yes else times + Fraction(1 + s.rng.below(int(100 * room)), 100)
    told = steps.text.removesuffix(" The two events are independent.")
    hint = "Compare that with the probability that you are given."
    return Question(
        "are-they-independent",
        givens=(*steps.givens, both),
        text=f"{told} The probability that both happen is {decimal(both)}.",
        parts=(
            replace(
                steps.asking("", times, added_chances(first, second)),
                label="What would that be, if they were independent?",
            ),
            yes_or_no("Are they independent?", yes, hint),
        ),
        working=(
            "For independent events, P(A and B) is P(A) × P(B).",
            f"Multiply: {decimal(first)} × {decimal(second)} = {decimal(times)}.",
            f"Compare that with {decimal(both)}: it is {'the same' if yes else 'different'}.",
        ),
    )


@aimed_at("P2", "P8", *GIVEN)
def turned_round(s: QuestionContext, late: str = "the bus is late") -> Question:
    """The probabilities on a tree's branches go one way, and the question goes the other."""
    wet, (when_dry, when_wet) = s.rng.pick(TENTHS[:6]), sorted(different(s.rng, TENTHS, 2))

    def half(name: str, chance: Fraction, then: Fraction) -> Branch:
        ends = (
            twig("Late", *then.as_integer_ratio(), scores=True),
            twig("Not late", *(1 - then).as_integer_ratio()),
        )
        return twig(name, *chance.as_integer_ratio(), *ends)

    root = start(
        "day", ("Weather", "Time"), half("Rain", wet, when_wet), half("Dry", 1 - wet, when_dry)
    )
    rainy, dry = (int(100 * it[-1].chance) for it in scoring_routes(root))
    label = f"Given that {late}, work out the probability that it rains."
    return Question(
        "turned-round",
        givens=(wet, when_wet, when_dry),
        text=f"The probability of rain is {decimal(wet)}. "
        f"If it rains, the probability that {late} is "
        f"{decimal(when_wet)}. If it is dry, that probability is {decimal(when_dry)}.",
        parts=(given_box(label, rainy, rainy + dry, int(100 * wet), 100),),
        working=(
            "In 100 days, expect rain and late: "
            f"100 × {decimal(wet)} × {decimal(when_wet)} = {rainy}.",
            f"Expect dry and late: 100 × {decimal(1 - wet)} × {decimal(when_dry)} = {dry}.",
            f"Count only the late days: {rainy} + {dry} = {rainy + dry}.",
            f"Write the rainy ones over that: {as_fraction(rainy, rainy + dry)}.",
        ),
        solved=label_tree(root, total=100, lit=True),
    )
