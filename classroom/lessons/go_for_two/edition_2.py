"""Expected points against the chance of winning, and sudden death."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import count

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import aimed_at, chance, number, why, yes_or_no
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.working import plus
from classroom.figures.figures import one_above
from classroom.figures.spinner import spinner
from classroom.figures.tree import start, twig
from classroom.figures.tree_diagram import draw_tree, label_tree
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
    text = (
        f"You are {position(behind)}, with one go left. {safe}. "
        f"{OVERTIME} Work out the probability that you win."
    )
    working = (
        safe.expected_working,
        "But to score only makes it level.",
        safe.winning_working(behind),
    )
    blank, solved = (
        draw_tree(safe.tree(behind), it, room=0, lit=it == "fractions")
        for it in ("blank fractions", "fractions")
    )
    return Question("example", text=text, working=working, figure=blank, solved=solved)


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
        givens=_givens(pair, goes),
        text=f"{pair[0]}. {pair[1]}. How many points should a club expect from {goes} goes?",
        parts=tuple(boxes),
        working=tuple(
            f"{it.name}: {goes} × {it.chance} × {it.worth} = {it.expected * goes}." for it in pair
        ),
        hint="How many of them should score? What is each one worth?",
    )


@aimed_at(*EXPECTED, "HSS-MD.B.5")
def expected_points(s: QuestionContext) -> Question:
    pair, chart = choices.with_dice(s.game, s.rng, s.rng.pick(choices.pairs()))
    most = better("Which scores more, in the long run?", [it.expected for it in pair])
    return Question(
        "expected-of-choices",
        givens=_givens(pair),
        text=f"{pair[0]}. {pair[1]}." if s.level == 1 else "Use the chart to compare the choices.",
        parts=(*(it.expected_box() for it in pair), most),
        working=tuple(it.expected_working for it in pair),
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
        givens=(*choice[1:], behind, s.level),
        text=f"You are {position(behind)}, with one go left. {choice}. "
        f"{OVERTIME} Complete the tree.",
        parts=(*boxes, replace(choice.winning_box(behind), label="P(win) =")),
        working=(choice.winning_working(behind),),
        figure=label_tree(root, asked, room=0),
        hint="Each pair of branches adds up to 1. Add the routes that win.",
        solved=draw_tree(root, "fractions", lit=True),
    )


def _last_go(kind: str, pair: Pair, behind: int) -> Question:
    parts = (
        better("Which has more expected points?", [it.expected for it in pair]),
        *(it.winning_box(behind) for it in pair),
        better(
            "Which should you choose, to win?",
            [it.wins(behind) for it in pair],
            "Chose points over winning",
        ),
    )
    safe, bold = (draw_tree(it.tree(behind), "fractions", room=0, lit=True) for it in pair)
    return Question(
        kind,
        givens=_givens(pair, behind),
        text=f"You are {position(behind)}, with one go left. {pair[0]}. {pair[1]}. {OVERTIME}",
        parts=parts,
        working=(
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
        givens=(*safe[1:], bold.worth),
        text=f"You are {position(safe.worth)}, with one go left. {safe}. ‘Bold’ scores "
        f"{bold.worth} with probability q. {OVERTIME}",
        parts=(
            chance("Which q gives both the same expected points?", for_points),
            chance("Which q gives both the same chance of winning?", for_winning),
        ),
        working=(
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
        givens=(p, q),
        text=f"You are {position(2)}, with two goes left. {safe}. {bold}. {OVERTIME} Plan X is "
        "Safe twice. Plan Y is Bold first; then Safe if it scored, or Bold if it missed.",
        parts=(chance("P(win), plan X:", careful), chance("P(win), plan Y:", daring)),
        working=(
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


@aimed_at(*EXPECTED, "HSS-MD.B.5")
def prize_wheel(s: QuestionContext) -> Question:
    sectors = s.rng.pick((4, 5) if s.level == 1 else (6, 8))
    small, large = sectors * s.rng.pick((1, 2)), sectors * s.rng.pick((3, 4, 5, 6, 7))
    prizes = s.rng.shuffled([large, small, small, *[0] * (sectors - 3)])
    mean, counts = sum(prizes) // sectors, Counter(sorted(filter(None, prizes)))
    labels = ["x" if s.level == 3 and it == large else str(it) for it in prizes]
    text, hint = "A fair spinner pays the number of tokens that it stops on.", WORTH
    if s.level == 3:
        return Question(
            "fair-prize",
            givens=(sectors, small, mean),
            text=f"{text} One spin costs {mean}. "
            "On average, a player should neither gain nor lose.",
            parts=(number("What must x be?", large),),
            working=(
                f"{sectors} spins cost {sectors} × {mean} = {sum(prizes)}.",
                f"{sum(prizes)} − {small} − {small} = {large}.",
            ),
            figure=spinner(labels),
            hint="Think of one spin on each sector. What do they cost in all?",
        )
    plain = Mistake(Fraction(small + large, 3), "Ignored the frequencies", hint)
    cost = mean + s.rng.pick((-2, -1, 1, 2))
    gains = yes_or_no(
        "Does a player gain, in the long run?", mean > cost, "Compare it with the cost."
    )
    text = f"{text} One spin costs {cost}."
    return Question(
        "prize-wheel",
        givens=(sectors, small, large, cost),
        text=text,
        parts=(number("Work out the expected prize.", mean, plain), gains),
        working=(f"{plus(f'{it} × {n}/{sectors}' for it, n in counts.items())} = {mean}.",),
        figure=spinner(labels),
        hint=hint,
    )


@aimed_at("P8")
def sudden_death(s: QuestionContext) -> Question:
    first, second = (Fraction(1, it) for it in s.rng.shuffled((2, 3, 4, 5, 6))[:2])
    theirs, again = (1 - first) * second, (1 - first) * (1 - second)
    forgot = Mistake(second, "Forgot that the first must miss", "Town must miss before that.")
    parts = [chance("Work out the probability that City win in round 1.", theirs, forgot)]
    working = [f"Town miss, and City score: {1 - first} × {second} = {theirs}."]
    if s.level == 2:
        parts.append(chance("Work out the probability of a second round.", again))
        working.append(f"Both miss: {1 - first} × {1 - second} = {again}.")
    else:
        parts.append(
            chance("Work out the probability that Town win in the end.", first / (1 - again))
        )
        working.append(
            f"A round has a winner {first} + {theirs} = {1 - again} of the time. If not, "
            "it all starts "
            f"again. So Town's share is {first} ÷ {1 - again} = {first / (1 - again)}."
        )
    (one, of), (other, among) = first.as_integer_ratio(), second.as_integer_ratio()
    reply = twig("City win", other, among, scores=True), twig("Again", among - other, among)
    root = start(
        "round",
        ("Town’s go", "City’s go"),
        twig("Town win", one, of),
        twig("Miss", of - one, of, *reply),
    )
    return Question(
        "unequal-sudden-death",
        givens=(first, second, s.level),
        text="In each round, Town have a go and then City do. The first to score wins. "
        f"Town score with probability {first}, and City with {second}.",
        parts=tuple(parts),
        working=tuple(working),
        hint="Draw one round as a tree.",
        solved=draw_tree(root, "fractions", lit=True),
    )


@aimed_at("HSS-MD.B.7")
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        return why(
            "why-one-is-enough",
            text="The score is level, with one go left. "
            "Why might you choose fewer expected points?",
            full="Any score wins, so extra points are worth nothing. "
            "Take the choice that scores most often.",
            partial="Says that it is safer, with nothing about any score being enough.",
            starter="When the score is level, I only need",
            bank=("expected value", "probability", "win"),
        )
    if s.level == 2:
        return why(
            "why-not-points",
            text="A coach says: ‘Always go for the most expected points.’ "
            "Give a case where that is bad advice. Say why.",
            full="Gives a lead and two choices, "
            "and shows that the one with fewer expected points wins more often.",
            partial="Says that it depends on the score or the time, with no case.",
        )
    return why(
        "why-they-agree",
        text="You are 1 behind, with one go left. Safe scores 1 with probability p. "
        "Bold scores 2 with probability q. Overtime is even. "
        "Prove that here, more expected points means more wins.",
        full="Expected points are p and 2q. P(win) is p/2 and q. Halving both keeps their order.",
        partial="Finds both pairs of values but does not compare them, or uses numbers only.",
    )


EDITION_2 = Edition(
    support=(over_a_season, expected_points, prize_wheel, label_the_tree, reason),
    core=(expected_points, prize_wheel, label_the_tree, decide, sudden_death, reason),
    stretch=(decide, break_even, prize_wheel, two_goes_left, sudden_death, reason),
    exit=exit_question,
    chart_for=(),
    example=example,
    seeds={
        over_a_season: "season",
        expected_points: "expected",
        prize_wheel: "wheel",
        label_the_tree: "tree",
        reason: "why",
        decide: "decide",
        sudden_death: "sudden death",
        break_even: "even",
        two_goes_left: "two goes",
    },
)
