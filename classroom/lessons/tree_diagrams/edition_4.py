"""Support works in counts, core goes on to probabilities, and stretch works backwards."""

from fractions import Fraction
from functools import partial

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import aimed_at, different, number, probability, why
from classroom.exercises.questions.mistakes import added_chances, missed_route
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.working import plus
from classroom.figures.tree_diagram import draw_tree, label_tree
from classroom.lessons.shared import surveys
from classroom.lessons.shared.bags import proper_fractions
from classroom.lessons.shared.branches import every_branch, named, route_to, success
from classroom.lessons.shared.two_steps import CLUB_STORIES
from classroom.lessons.tree_diagrams.experiment import kicks_tree
from classroom.lessons.tree_diagrams.frequency_trees import COUNTS, complete, read
from classroom.lessons.tree_diagrams.probability_trees import (
    ROUTES,
    backwards,
    in_decimals,
    label_and_use,
)
from classroom.rules.wording.words import listed


def _two_kickers(s: QuestionContext) -> tuple[list[int], str]:
    good = different(s.rng, (1, 2, 4, 5), 2)
    first, second = (listed(range(7 - it, 7), "or") for it in good)
    return (
        good,
        f"Each kick is one roll of a fair die. The first is good on {first}. "
        f"The second is good on {second}.",
    )


def _in_counts(first: int, second: int) -> tuple[str, str]:
    return (
        f"Share 36 rounds at the first kick: {first}/6 of 36 = {6 * first}.",
        f"Share the good ones at the second kick: {second}/6 of {6 * first} = {first * second}.",
    )


def example(s: QuestionContext) -> Question:
    (first, second), text = _two_kickers(s)
    root = kicks_tree(first, second, [(True, True)])
    return Question(
        "example",
        text=f"{text} Work out the probability that both are good.",
        working=(
            *_in_counts(first, second),
            f"Write that over all the rounds: {first * second}/36.",
        ),
        figure=label_tree(root, total=36, all_blank=True),
        solved=label_tree(root, total=36, lit=True),
        arrives_at=(success(root),),
    )


@aimed_at("P2", *COUNTS)
def expected_kicks(s: QuestionContext) -> Question:
    (first, second), text = _two_kickers(s)
    root = kicks_tree(first, second, [(True, False), (False, True)])
    asked = [every_branch(root)[it] for it in (0, 1, 3, 4)]
    once = 36 * success(root)
    ends = [36 * it.chance for it in asked[2:]]
    return Question(
        "expected-kicks",
        givens=(first, second),
        text=f"{text} Write on the tree how many of 36 rounds you expect on each branch.",
        parts=(
            *(number(f"{named(route_to(root, it))}:", 36 * it.chance) for it in asked),
            probability(
                "exactly one is good", int(once), 36, *(missed_route(it / 36) for it in ends)
            ),
        ),
        working=(
            f"Good, then miss: {6 - second}/6 of {6 * first} = {ends[0]}.",
            f"Miss, then good: {second}/6 of {36 - 6 * first} = {ends[1]}.",
            f"Add the routes: {plus(ends)} = {once}, out of 36.",
        ),
        figure=label_tree(root, asked, 36),
        hint="Share out the rounds, one kick at a time.",
        solved=label_tree(root, total=36, lit=True),
    )


@aimed_at("P2", *ROUTES)
def coin_then_spinner(s: QuestionContext) -> Question:
    red = s.rng.pick(proper_fractions(3, 4, 5, 7))
    games = 2 * red.denominator * s.rng.pick(range(2, 7))
    wins, hint = games * red / 2, "Only the games with a head can win."
    box = number(
        f"How many of {games} games should you expect to win?",
        wins,
        Mistake(games * red, "Shared out the whole", hint),
    )
    working = (
        f"Find the heads: {games} ÷ 2 = {games // 2}.",
        f"Share those out: {red} of {games // 2} = {wins}.",
    )
    if s.level == 3:
        slip = Mistake(wins / red, "Shared out the whole", hint)
        box = number(f"How many games must you play, to expect {wins} wins?", games, slip)
        working = (
            f"Multiply along the route: 1/2 × {red} = {red / 2}.",
            f"Divide: {wins} ÷ {red / 2} = {games}.",
        )
    return Question(
        "coin-then-spinner",
        givens=(red, games),
        text="You throw a fair coin, and spin a spinner. You win with a head and red. "
        f"The probability of red is {red}.",
        parts=(box,),
        working=working,
        hint=hint,
    )


@aimed_at("P8")
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        return why(
            "why-ends-add-up",
            text="Why must the four ends of a frequency tree add up to the number at its start?",
            full="Everyone goes along exactly one route, so each is counted at one end.",
            partial="Says that they are shared out, without saying that each is counted once.",
            starter="Each person ends up in",
            bank=("route", "once", "end"),
        )
    if s.level == 2:
        return why(
            "why-not-three-ways",
            text="Kai throws two fair coins. He says: ‘I get two heads, one head or none. So the "
            "probability of one head is 1/3.’ Use a tree to explain why he is wrong.",
            full="The tree has four equally likely routes, and two of them give one head. "
            "So it is 1/2.",
            partial="Says that one head can happen in two ways, without giving the probability.",
        )
    return why(
        "why-routes-make-one",
        text="Two independent events have probabilities p and q. "
        "Show that the four routes of their "
        "tree add up to 1.",
        full="The top two make pq + p(1 − q), which is p. "
        "In the same way, the other two make 1 − p.",
        partial="Writes the four products, or shows it for numbers only.",
    )


@aimed_at(*ROUTES)
def exit_question(s: QuestionContext) -> Question:
    (first, second), text = _two_kickers(s)
    chances = Fraction(first, 6), Fraction(second, 6)
    return Question(
        "both-kicks",
        givens=(first, second),
        text=f"{text} Draw a tree, with fractions or for 36 rounds.",
        parts=(probability("both kicks are good", first * second, 36, added_chances(*chances)),),
        working=(f"Multiply along the route: {first}/6 × {second}/6 = {first * second}/36.",),
        hint="Find a fraction of a fraction.",
        solved=draw_tree(kicks_tree(first, second, [(True, True)]), "fractions", lit=True),
        to_draw=True,
    )


_COMPLETE, _READ = (partial(it, stories=surveys.CLUB_STORIES) for it in (complete, read))
_DECIMALS, _BACKWARDS = (partial(it, stories=CLUB_STORIES) for it in (in_decimals, backwards))
_LABEL_AND_USE = partial(label_and_use, stories=CLUB_STORIES, pool=proper_fractions(3, 4, 5))
EDITION_4 = Edition(
    support=(_COMPLETE, _READ, expected_kicks, coin_then_spinner, reason),
    core=(_COMPLETE, expected_kicks, _LABEL_AND_USE, _DECIMALS, coin_then_spinner, reason),
    stretch=(_COMPLETE, _LABEL_AND_USE, _BACKWARDS, coin_then_spinner, reason),
    exit=exit_question,
    chart_for=(),
    example=example,
)
