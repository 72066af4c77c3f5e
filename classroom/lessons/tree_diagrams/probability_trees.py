"""Questions on trees of two independent events, for the worksheet and the practice."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from classroom.exercises.questions.boxes import aimed_at
from classroom.exercises.questions.mistakes import opposite
from classroom.exercises.questions.parts import Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.figures.figures import Picture
from classroom.figures.tree import Branch
from classroom.figures.tree_diagram import label_tree
from classroom.lessons.shared.bags import TENTHS, hundredths, proper_fractions
from classroom.lessons.shared.branches import every_branch, named, route_to
from classroom.lessons.shared.two_steps import STORIES, Story, TwoSteps
from classroom.odds.distribution import decimal

ROUTES = ("P6", "P8", "7.SP.C.8")
_FRACTIONS = proper_fractions(3, 4, 5, 6)


def _one_event(s: QuestionContext, kind: str, steps: TwoSteps, figure: Picture | None) -> Question:
    events = steps.routes | (steps.exactly_one if figure or s.level == 3 else {})
    event, outcomes = s.rng.pick(events.items())
    return Question(
        kind,
        givens=(*steps.givens, *(int(it) for outcome in outcomes for it in outcome)),
        text=steps.text,
        parts=(steps.box(event, outcomes),),
        working=steps.working(outcomes),
        figure=figure,
        solved=steps.picture(outcomes),
    )


@aimed_at(*ROUTES)
def in_fractions(s: QuestionContext, stories: Sequence[Story] = STORIES) -> Question:
    """Pupils draw this tree for themselves."""
    return _one_event(s, "two-steps", TwoSteps.drawn(s, stories, _FRACTIONS), None)


@aimed_at(*ROUTES)
def in_decimals(s: QuestionContext, stories: Sequence[Story] = STORIES) -> Question:
    steps = TwoSteps.drawn(s, stories, hundredths(5, 95) if s.level == 3 else TENTHS)
    return _one_event(s, "two-steps-on-a-tree", steps, steps.picture())


def _labels(steps: TwoSteps, places: Sequence[int]) -> tuple[list[Number], Picture]:
    """Return the boxes for some branches, and the tree that has them."""
    root = steps.tree()
    asked = [every_branch(root)[it] for it in places]

    def box(branch: Branch) -> Number:
        value = Fraction(branch.ways, branch.out_of)
        found = steps.asking("", value, opposite(value))
        return replace(found, label=f"{named(route_to(root, branch))}:")

    return [*map(box, asked)], label_tree(root, asked, decimals=steps.decimals)


def _taken_from_1(steps: TwoSteps) -> list[str]:
    return [
        f"Find the other branch for {step.heading}: 1 − {steps.shown(it)} = {steps.shown(1 - it)}."
        for step, it in zip(steps.story[:2], steps.chances, strict=True)
    ]


@aimed_at("P4", "P6")
def label(s: QuestionContext, stories: Sequence[Story] = STORIES) -> Question:
    steps = TwoSteps.drawn(s, stories, TENTHS)
    boxes, figure = _labels(steps, (1, 3, 5))
    return Question(
        "label-two-steps",
        givens=steps.givens,
        text=f"{steps.text} Complete the tree diagram.",
        parts=tuple(boxes),
        working=("Each pair of branches adds up to 1.", *_taken_from_1(steps)),
        figure=figure,
        solved=steps.picture(),
    )


@aimed_at("P4", *ROUTES)
def label_and_use(
    s: QuestionContext, stories: Sequence[Story] = STORIES, pool: Sequence[Fraction] = TENTHS
) -> Question:
    steps = TwoSteps.drawn(s, stories, pool)
    (boxes, figure), ((event, outcomes),) = _labels(steps, (1, 3, 5)), steps.exactly_one.items()
    return Question(
        "label-and-use",
        givens=steps.givens,
        text=f"{steps.text} Complete the tree diagram.",
        parts=(*boxes, steps.box(event, outcomes)),
        working=(*_taken_from_1(steps), *steps.working(outcomes)),
        figure=figure,
        solved=steps.picture(outcomes),
    )


@aimed_at("P4", *ROUTES)
def backwards(s: QuestionContext, stories: Sequence[Story] = STORIES) -> Question:
    steps = TwoSteps.drawn(s, stories, TENTHS)
    (first, second), both = map(decimal, steps.chances), decimal(steps.chance((True, True)))
    (together, *_), ((event, outcomes),) = steps.routes, steps.exactly_one.items()
    return Question(
        "two-steps-backwards",
        givens=steps.givens,
        text=f"The probability that {steps.story.first.happens} is {first}. The probability that "
        f"{together} is {both}. The two events are independent.",
        parts=(steps.box(event, outcomes),),
        working=(
            f"Divide to find the second branch: {both} ÷ {first} = {second}.",
            *steps.working(outcomes),
        ),
        solved=steps.picture(outcomes),
    )
