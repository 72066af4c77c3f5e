"""Expected numbers, and trees whose routes differ in length. Support works in counts alone."""

from fractions import Fraction
from functools import partial

from classroom.exercises.questions.boxes import (
    aimed_at,
    decimal_value,
    different,
    explain,
    number,
    probability,
    why,
)
from classroom.exercises.questions.mistakes import added_chances, missed_route, odds_slip
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skill, Skills
from classroom.exercises.questions.working import as_fraction, equals, plus
from classroom.figures.models import bar
from classroom.figures.tree import Branch, start, twig
from classroom.figures.tree_diagram import draw_tree, label_tree
from classroom.lessons.shared.bags import TENTHS, proper_fractions
from classroom.lessons.shared.branches import every_branch
from classroom.odds.distribution import decimal
from classroom.rules.wording.words import counted

EXPECTED, ROUTES = ("P2", "7.SP.C.6"), ("P6", "P8", "7.SP.C.8")


def _second_attempt(first: Fraction, second: Fraction) -> Branch:
    def branch(name: str, chance: Fraction, *onward: Branch) -> Branch:
        return twig(name, *chance.as_integer_ratio(), *onward, scores=name == "Pass")

    again = branch("Fail", 1 - first, branch("Pass", second), branch("Fail", 1 - second))
    return start("learner", ("First test", "Second test"), branch("Pass", first), again)


def _chances(s: QuestionContext) -> list[Fraction]:
    return different(s.rng, proper_fractions(*((3, 4, 5) if s.level < 3 else (3, 4, 5, 6, 8))), 2)


def _told(first: object, second: object) -> str:
    return (
        f"A learner passes a first driving test with probability {first}. "
        f"One who fails takes a second test, and passes that with probability {second}."
    )


@aimed_at(*EXPECTED)
def expected(s: QuestionContext) -> Question:
    red = s.rng.pick(proper_fractions(*((3, 4, 5), (3, 5, 6, 8), (7, 9, 12, 20))[s.level - 1]))
    (top, bottom), lots = red.as_integer_ratio(), range(2, 11) if s.level == 1 else range(10, 45, 5)
    spins = s.rng.pick(bottom * it for it in lots)
    slip = Mistake(spins * (1 - red), "Gave the opposite", "That is how many will not be red.")
    return Question(
        "expected-reds",
        givens=(red, spins),
        text=f"The probability that a spinner lands on red is {red}. Cara spins it {spins} times.",
        parts=(number("How many reds should she expect?", spins * red, slip),),
        working=(
            f"Share the spins into {bottom} parts: {spins} ÷ {bottom} = {spins // bottom}.",
            f"Take {counted(top, 'part')}: {spins // bottom} × {top} = {spins * red}.",
        ),
        figure=bar([*"R" * top, *[""] * (bottom - top)], spins) if s.level == 1 else None,
    )


@aimed_at("P1", "P6", *EXPECTED)
def share_out(s: QuestionContext, *, in_all: bool = False) -> Question:
    first, second = (Fraction(1, s.rng.pick((2, 3, 4, 5))) for _ in range(2))
    step = (first * second).denominator
    total, root = s.rng.pick(range(2 * step, 101, step)), _second_attempt(first, second)
    asked = every_branch(root)[:3]
    passed, failed, later = (int(it.chance * total) for it in asked)
    whole = Mistake(total * second, "Shared out the whole", "Only those who failed take it again.")
    boxes = [
        number("Pass:", passed),
        number("Fail:", failed),
        number("Fail, then pass:", later, whole),
    ]
    working = [
        "Share the learners out, one test at a time.",
        f"Find who passes first time: {total} ÷ {first.denominator} = {passed}.",
        f"The rest fail: {total} − {passed} = {failed}.",
        f"Share those out: {failed} ÷ {second.denominator} = {later}.",
    ]
    if in_all:
        boxes.append(number("How many pass altogether?", passed + later))
        working.append(f"Add the two routes: {passed} + {later} = {passed + later}.")
    return Question(
        "share-out-learners",
        givens=(total, first, second, in_all),
        text=f"{total} learners take a driving test, and {first} of them pass. The rest take it "
        f"again, and {second} of those pass. Complete the frequency tree.",
        parts=tuple(boxes),
        working=tuple(working),
        figure=label_tree(root, [*asked], total),
        solved=label_tree(root, total=total, lit=True),
    )


@aimed_at("P1", "P3")
def from_counts(s: QuestionContext) -> Question:
    """A probability from a finished frequency tree, with nothing to multiply."""
    passed, later, never = different(s.rng, range(2, 12), 3)
    total = passed + later + never
    again = twig("Pass", later, later + never), twig("Fail", never, later + never)
    root = start(
        "learner",
        ("First test", "Second test"),
        twig("Pass", passed, total),
        twig("Fail", later + never, total, *again),
    )
    events = {
        "passed the first test": [passed],
        "passed the second test": [later],
        "failed both tests": [never],
        "passed one of the tests": [passed, later],
        "took two tests": [later, never],
    }
    event = s.rng.pick(events)
    ways = sum(events[event])
    return Question(
        "learners-on-a-tree",
        givens=(passed, later, never, event),
        text="The frequency tree shows how some learners did. One is chosen at random.",
        parts=(probability(f"this learner {event}", ways, total, odds_slip(ways, total)),),
        working=(
            f"Find the total, in the first oval: {total}.",
            f"Count those in the event: {equals(plus(events[event]), ways)}.",
            f"Write one over the other: {as_fraction(ways, total)}.",
        ),
        figure=label_tree(root, total=total),
    )


@aimed_at(*ROUTES)
def one_route(s: QuestionContext) -> Question:
    first, second = _chances(s)
    event, last = s.rng.pick(
        (("passes at the second attempt", second), ("fails both tests", 1 - second))
    )
    value, hint = (1 - first) * last, "You must get to that branch first."
    slips = added_chances(1 - first, last), Mistake(last, "Gave only the second branch", hint)
    return Question(
        "second-attempt",
        givens=(first, second, event),
        text=_told(first, second),
        parts=(probability(f"a new learner {event}", *value.as_integer_ratio(), *slips),),
        working=(
            f"The route starts with a fail: 1 − {first} = {1 - first}.",
            f"Multiply along it: {1 - first} × {last} = {value}.",
        ),
    )


@aimed_at(*ROUTES)
def two_routes(s: QuestionContext) -> Question:
    first, second = _chances(s)
    later = (1 - first) * second
    slips = (
        missed_route(later),
        Mistake(first + second, "Left out the first branches", "Only those who fail go on."),
        Mistake(first * second, "Followed the wrong branch", "Nobody passes twice. Draw the tree."),
    )
    return Question(
        "either-attempt",
        givens=(first, second),
        text=_told(first, second),
        parts=(
            probability(
                "a new learner passes one of the tests", *(first + later).as_integer_ratio(), *slips
            ),
        ),
        working=(
            f"Multiply along ‘fail, then pass’: {1 - first} × {second} = {later}.",
            f"Add the route that passes at once: {first} + {later} = {first + later}.",
        ),
        solved=draw_tree(_second_attempt(first, second), "fractions", lit=True),
    )


@aimed_at(*EXPECTED, *ROUTES)
def expected_passes(s: QuestionContext) -> Question:
    (first, second), total = different(s.rng, TENTHS, 2), 100 * s.rng.pick(range(2, 10))
    later = (1 - first) * second
    return Question(
        "expected-passes",
        givens=(first, second, total),
        text=f"{_told(decimal(first), decimal(second))} A driving school has {total} new learners.",
        parts=(
            number(
                "Work out an estimate for the number who will pass one of the tests.",
                (first + later) * total,
                missed_route(later * total),
            ),
        ),
        working=(
            "Multiply along ‘fail, then pass’: "
            f"{decimal(1 - first)} × {decimal(second)} = {decimal(later)}.",
            f"Add the other route: {decimal(first)} + {decimal(later)} = {decimal(first + later)}.",
            "Multiply by the learners: "
            f"{decimal(first + later)} × {total} = {(first + later) * total}.",
        ),
        solved=draw_tree(_second_attempt(first, second), "decimals", lit=True),
    )


@aimed_at("P4", *ROUTES)
def missing_branch(s: QuestionContext) -> Question:
    first, second = different(s.rng, TENTHS, 2)
    later, hint = (1 - first) * second, "That is the whole route. Find its last branch."
    return Question(
        "second-attempt-backwards",
        givens=(first, second),
        text=f"{_told(decimal(first), 'p')} The probability that a new learner passes one of the "
        f"tests is {decimal(first + later)}.",
        parts=(
            decimal_value(
                "Work out the value of p.",
                second,
                Mistake(later, "Put a whole route on one branch", hint),
            ),
        ),
        working=(
            "Take off the first route: "
            f"{decimal(first + later)} − {decimal(first)} = {decimal(later)}.",
            "Divide by the ‘fail’ branch: "
            f"{decimal(later)} ÷ {decimal(1 - first)} = {decimal(second)}.",
        ),
        solved=draw_tree(_second_attempt(first, second), "decimals", lit=True),
    )


@aimed_at(*EXPECTED)
def not_exactly(s: QuestionContext) -> Question:
    expect = s.rng.pick(range(2, 6) if s.level == 1 else range(8, 21))
    question = why(
        "why-not-exactly",
        givens=(expect,),
        text=f"Zoe will roll a fair die {6 * expect} times. She says: ‘I will get exactly {expect} "
        "sixes.’ Is she right? Give a reason.",
        full=f"No. She can expect about {expect}, but each roll is random. "
        "It may be more or fewer.",
        partial="Says that it is not certain, without saying what her number does tell her.",
    )
    return explain(s, question, "She can expect about", "luck", "more", "fewer")


SKILLS = Skills(
    taught={
        "expected": Skill("Expected number", expected, letter="a", demand=1),
        "share": Skill(
            "Share out along a tree",
            share_out,
            letter="k",
            demand=1,
            levels=(1,),
            most=3,
        ),
        "counts": Skill(
            "From counts to a probability",
            from_counts,
            letter="l",
            demand=2,
            levels=(1,),
            most=5,
        ),
        "route": Skill(
            "Multiply along a route",
            one_route,
            letter="b",
            demand=2,
            levels=(2, 3),
            method=("Multiplies two branches.",),
        ),
        "routes": Skill(
            "Add two routes",
            two_routes,
            letter="d",
            demand=2,
            levels=(2, 3),
            method=("Multiplies along the longer route.",),
            tall=True,
        ),
    },
    exam={
        "both": Skill(
            "Add two routes, in counts",
            partial(share_out, in_all=True),
            letter="m",
            demand=2,
            levels=(1,),
        ),
        "estimate": Skill(
            "From a tree to an expected number",
            expected_passes,
            letter="n",
            demand=3,
            levels=(2, 3),
            method=(
                "Multiplies along the longer route.",
                "Adds the routes.",
                "Multiplies by the number of learners.",
            ),
        ),
        "backwards": Skill(
            "Find a missing branch",
            missing_branch,
            letter="o",
            demand=3,
            levels=(3,),
            method=("Finds the probability of the longer route.", "Divides by its first branch."),
        ),
    },
    written=not_exactly,
    hinge=two_routes,
    homework=(
        {"expected": 2, "counts": 3},
        {"routes": 2, "route": 1, "expected": 2},
        {"routes": 2, "expected": 2, "backwards": 1},
    ),
    starter=("expected", "route", "routes"),
)
