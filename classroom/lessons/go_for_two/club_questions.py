"""Edition 2's questions on another club's choice: its points, and its chance of winning."""

from dataclasses import replace
from fractions import Fraction
from itertools import count

from classroom.exercises.questions.boxes import aimed_at, chance, number
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.figures.figures import one_above
from classroom.figures.tree import draw_tree, tree_to_label
from classroom.lessons.go_for_two import choices
from classroom.lessons.go_for_two.choices import OVERTIME, WORTH, Choice, Pair, better, position
from classroom.lessons.shared.branches import branch_box, every_branch
from classroom.rules.seeded_random import SeededRandom

EXPECTED, DECIDING = ("HSS-MD.A.2",), ("P8", "HSS-MD.B.5", "HSS-MD.B.7")
_SPLIT = "Split it up: ending ahead, and ending level."


def _givens(pair: Pair, *more: object) -> tuple[object, ...]:
    return (*(value for it in pair for value in it[1:]), *more)


def example(_s: QuestionContext) -> Question:
    safe, behind = Choice("Safe", 2, Fraction(4, 5)), 2
    text = f"You are {position(behind)}, with one go left. {safe}. {OVERTIME} Find P(win)."
    working = (
        safe.expected_working,
        "But to score only makes it level.",
        safe.winning_working(behind),
    )
    blank, solved = (
        draw_tree(safe.tree(behind), it, room=0) for it in ("blank fractions", "fractions")
    )
    return Question("example", (), text, (), working, blank, solved=solved)


@aimed_at("P2", *EXPECTED)
def over_a_season(s: QuestionContext) -> Question:
    pair, goes = s.rng.pick(choices.pairs()), 12 * s.rng.pick((2, 3, 4, 5, 10))
    hint = "That is how many score. What is each one worth?"
    boxes = []
    for it in pair:
        slips = [Mistake(it.chance * goes, "Counted, not added", hint)] if it.worth > 1 else []
        boxes.append(number(f"Always {it.name}:", it.expected * goes, *slips))
    return Question(
        "season-of-choices",
        _givens(pair, goes),
        f"{pair[0]}. {pair[1]}. How many points should a club expect from {goes} goes?",
        tuple(boxes),
        tuple(
            f"{it.name}: {goes} × {it.chance} × {it.worth} = {it.expected * goes}." for it in pair
        ),
        hint="How many of them should score? What is each one worth?",
    )


@aimed_at(*EXPECTED, "HSS-MD.B.5")
def expected_points(s: QuestionContext) -> Question:
    pair, chart = choices.with_dice(s.game, s.rng, s.rng.pick(choices.pairs()))
    text = f"{pair[0]}. {pair[1]}." if s.level == 1 else "Use the chart to compare the choices."
    most = better("Which scores more, in the long run?", [it.expected for it in pair])
    return Question(
        "expected-of-choices",
        _givens(pair),
        text,
        (*(it.expected_box() for it in pair), most),
        tuple(it.expected_working for it in pair),
        hint=WORTH,
        chart=chart if s.level > 1 else None,
    )


@aimed_at("P4", "P8")
def label_the_tree(s: QuestionContext) -> Question:
    choice = s.rng.pick(it for pair in choices.pairs() for it in pair if 2 * it.chance != 1)
    behind = s.rng.pick((0, choice.worth))
    root = choice.tree(behind)
    asked = every_branch(root)[1 if s.level == 1 else 0 : 3]
    boxes = [replace(branch_box(root, it), mistakes=(), ambiguous=False) for it in asked]
    return Question(
        "last-go-tree",
        (*choice[1:], behind, s.level),
        f"You are {position(behind)}, with one go left. {choice}. {OVERTIME} Complete the tree.",
        (*boxes, replace(choice.winning_box(behind), label="P(win) =")),
        (choice.winning_working(behind),),
        tree_to_label(root, asked, room=0),
        "Each pair of branches adds up to 1. Add the routes that win.",
        solved=draw_tree(root, "fractions"),
    )


def _last_go(kind: str, pair: Pair, behind: int) -> Question:
    parts = (
        better("More expected points:", [it.expected for it in pair]),
        *(it.winning_box(behind) for it in pair),
        better(
            "Your choice, to win:", [it.wins(behind) for it in pair], "Chose points over winning"
        ),
    )
    safe, bold = (draw_tree(it.tree(behind), "fractions", room=0) for it in pair)
    return Question(
        kind,
        _givens(pair, behind),
        f"You are {position(behind)}, with one go left. {pair[0]}. {pair[1]}. {OVERTIME}",
        parts,
        (
            " ".join(it.expected_working for it in pair),
            *(it.winning_working(behind) for it in pair),
        ),
        hint=_SPLIT,
        solved=one_above(safe, bold),
    )


def _exit_case(s: QuestionContext) -> tuple[Pair, int]:
    return choices.on_the_last_go(SeededRandom(s.code, "last go"), disagree=True)


@aimed_at(*DECIDING)
def decide(s: QuestionContext) -> Question:
    """Compare points with winning. They favour different choices, except half the time at core."""
    disagree = s.level != 2 or bool(s.rng.below(2))
    cases = (choices.on_the_last_go(s.rng, disagree=disagree) for _ in count())
    case = next(it for it in cases if it != _exit_case(s))
    return _last_go("last-go", *case)


@aimed_at(*DECIDING)
def break_even(s: QuestionContext) -> Question:
    safe, bold = s.rng.pick(it for it in choices.pairs() if it[1].worth != 2 * it[0].worth)
    for_points, for_winning = safe.expected / bold.worth, safe.wins(safe.worth)
    return Question(
        "two-break-evens",
        (*safe[1:], bold.worth),
        f"You are {position(safe.worth)}, with one go left. {safe}. ‘Bold’ scores {bold.worth} "
        f"with probability q. {OVERTIME} Find q if the two choices have:",
        (chance("the same expected points", for_points), chance("the same P(win)", for_winning)),
        (
            f"Points: {bold.worth}q is {safe.expected}, "
            f"so q = {safe.expected} ÷ {bold.worth} = {for_points}.",
            f"{safe.winning_working(safe.worth)} Bold wins whenever it scores, so that is q.",
        ),
        hint="Write each choice's value, with q in it. Set the two equal.",
    )


@aimed_at(*DECIDING)
def two_goes_left(s: QuestionContext) -> Question:
    p, q = Fraction(s.rng.pick((3, 4, 5)), 6), Fraction(1, s.rng.pick((2, 3, 4)))
    safe, bold = Choice("Safe", 1, p), Choice("Bold", 2, q)
    careful, level, behind = p * safe.wins(1), safe.wins(0), bold.wins(2)
    daring = q * level + (1 - q) * behind
    return Question(
        "two-goes-left",
        (p, q),
        f"You are {position(2)}, with two goes left. {safe}. {bold}. {OVERTIME} Plan X is Safe "
        "twice. Plan Y is Bold first; then Safe if it scored, or Bold if it missed.",
        (chance("P(win), plan X:", careful), chance("P(win), plan Y:", daring)),
        (
            f"X must score twice, and win overtime: {p} × {p} × 1/2 = {careful}.",
            f"In Y, if the first go scores you are level. {safe.winning_working(0)}",
            f"If it misses, {bold.winning_working(2)}",
            f"In all: {q} × {level} + {1 - q} × {behind} = {daring}.",
        ),
        hint="Find where each plan leaves you after one go. Then use a tree for the last.",
        to_draw=True,
    )


@aimed_at(*DECIDING)
def exit_question(s: QuestionContext) -> Question:
    return _last_go("points-or-winning", *_exit_case(s))
