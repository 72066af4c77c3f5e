"""Questions on other clubs' points. No two on a sheet have the same points."""

from collections import Counter
from collections.abc import Sequence

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import aimed_at, number, why, yes_or_no
from classroom.exercises.questions.lists import NumberSet, Ways
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.working import plus
from classroom.figures.figures import table
from classroom.lessons.impossible_scores.gaps import claim_and_reason, gaps_up_to, kinds
from classroom.lessons.shared.clubs import NAMES
from classroom.odds.ways import count_ways, last_gap, ways_to
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import a, listed

Points = tuple[int, ...]
SYSTEMATIC, PROVING = ("6A5",), ("6A4",)
_SMALL = ((2, 5), (2, 7), (2, 9), (3, 4), (3, 5), (3, 7), (3, 8), (3, 10), (4, 5), (5, 6))
_MIDDLING = ((3, 7), (3, 8), (3, 10), (3, 11), (4, 5), (4, 9), (5, 6), (2, 9), (2, 11))
_LARGE = ((4, 9), (4, 11), (5, 6), (5, 7), (5, 8), (5, 9), (6, 7), (3, 11), (3, 13))
_TRIPLES = ((2, 5, 7), (3, 4, 8), (3, 4, 10), (3, 5, 8), (4, 5, 7), (4, 5, 6), (4, 6, 7), (4, 6, 9))


def last_points(code: str) -> Points:
    """Return the scores of the exit question's club, which every level shares."""
    return SeededRandom(code, "last club").pick(_SMALL)


def club(s: QuestionContext, place: int) -> tuple[str, Points]:
    """Return the name and the scores of the club at this place on a sheet."""
    rng, pool = SeededRandom(s.code, "clubs", s.level), (_SMALL, _MIDDLING, _LARGE)[s.level - 1]
    others = rng.shuffled(it for it in pool if it != last_points(s.code))
    return rng.shuffled(NAMES)[place], others[place]


def scores_in(name: str, points: Points) -> str:
    return f"The {name} score only in {kinds(points)}, as often as they like."


def made(score: int, points: Points) -> str:
    lots = Counter(next(ways_to(score, points)))
    return f"{plus(f'{n} × {it}' if n > 1 else it for it, n in lots.items())} = {score}"


def gaps_box(points: Points, up_to: int) -> NumberSet:
    label = f"Which totals from 1 to {up_to} are impossible?"
    return NumberSet(label, frozenset(gaps_up_to(points, up_to)))


def what_is_made(points: Points, up_to: int) -> str:
    possible = (it for it in range(1, up_to + 1) if it not in gaps_up_to(points, up_to))
    return f"These can be made: {listed(possible)}."


def example(_s: QuestionContext) -> Question:
    return Question(
        "example",
        text="A club scores only in 4s and 7s. Can it make 15? Can it make 9?",
        working=(
            "15 is possible. One way is enough: 7 + 4 + 4 = 15.",
            "9 is impossible. With no 7, we get 4, 8, 12. With one 7, we get 7, 11. "
            "Two 7s are too many.",
        ),
    )


@aimed_at(*PROVING)
def one_way(s: QuestionContext) -> Question:
    name, points = club(s, 0)
    counts = count_ways(points, 24)
    scores = sorted(s.rng.shuffled(n for n in range(points[-1] + 2, 25) if counts[n])[:2])
    return Question(
        "club-one-way",
        givens=(*points, *scores),
        text=scores_in(name, points),
        parts=tuple(Ways(f"One way to make {it}:", it, points, just_one=True) for it in scores),
        working=("Any sum of their scores that makes the total is right.",),
    )


@aimed_at(*SYSTEMATIC)
def cannot_make(s: QuestionContext) -> Question:
    (name, points), up_to = club(s, 1), 9 + 3 * s.level
    checklist = table(("Total", *range(1, up_to + 1)), [("Made?", *[""] * up_to)])
    return Question(
        "club-gaps",
        givens=(*points, up_to),
        text=scores_in(name, points),
        parts=(gaps_box(points, up_to),),
        working=(what_is_made(points, up_to),),
        figure=checklist if s.level == 1 else None,
    )


@aimed_at(*SYSTEMATIC)
def all_ways(s: QuestionContext) -> Question:
    name, points = club(s, 2)
    points, wanted = s.rng.pick(_TRIPLES), s.level + 1
    counts = count_ways(points, 8 * points[0])
    nearest = sorted(range(points[-1] + 1, len(counts)), key=lambda n: abs(counts[n] - wanted))
    score = s.rng.pick(n for n in nearest[:3] if counts[n] == counts[nearest[0]])
    how_many = f" There are {counts[score]}." if s.level == 1 else ""
    return Question(
        "club-all-ways",
        givens=(*points, score),
        text=f"{scores_in(name, points)} Find all the ways to make {score}.{how_many} Order does "
        "not matter.",
        parts=(Ways(f"Ways to make {score}:", score, points),),
        working=(
            "Start with as many of the biggest score as will fit, then use one fewer each time.",
        ),
    )


@aimed_at(*PROVING)
def never_seen(s: QuestionContext) -> Question:
    (name, points), impossible = club(s, 3), bool(s.rng.below(2))
    gaps = gaps_up_to(points, last_gap(points) or 0)
    mixed = [
        n
        for n in range(2 * points[1] + points[0])
        if n not in gaps and n > points[1] and n % points[0]
    ]
    score = s.rng.pick(gaps[-2:] if impossible else mixed)
    hint, slip = "Forget the matches. Can you build it?", "Took not seen as impossible"
    return Question(
        "club-never-seen",
        givens=(*points, score),
        text=f"{scores_in(name, points)} In 100 matches, they have never ended on {score}.",
        parts=(yes_or_no(f"Is {score} impossible?", impossible, hint, "" if impossible else slip),),
        working=(what_is_made(points, score + 1) if impossible else f"{made(score, points)}.",),
    )


def _run(points: Points) -> Sequence[int]:
    gap = last_gap(points) or 0
    return range(gap + 1, gap + 1 + points[0])


@aimed_at(*PROVING)
def a_run(s: QuestionContext) -> Question:
    """Ask for one step of the proof that every later total can be made."""
    name, points = club(s, 4)
    run, least = _run(points), points[0]
    onward = [it + least for it in run]
    return Question(
        "add-to-a-run",
        givens=points,
        text=f"{scores_in(name, points)} They can make {listed(run)}. "
        f"Add {least} to each of those.",
        parts=(NumberSet("Which new totals can they make?", frozenset(onward)),),
        working=(f"Adding {least} again gives the next {least} in a row, and so on for ever.",),
    )


@aimed_at(*PROVING)
def highest_gap(s: QuestionContext) -> Question:
    name, points = club(s, 4)
    run = _run(points)
    gaps = gaps_up_to(points, run[0])
    early = Mistake(gaps[-2], "Stopped testing too soon", "Keep going. Is there a later one?")
    parts = [number("What is their highest impossible total?", gaps[-1], early)]
    if s.level == 3:
        parts.append(number("How many totals are impossible?", len(gaps)))
    return Question(
        "club-last-gap",
        givens=points,
        text=scores_in(name, points),
        parts=tuple(parts),
        working=(
            f"These are impossible: {listed(gaps)}.",
            f"{listed(run)} can be made. Adding {points[0]}s to those gives every later total.",
        ),
        hint="Make the totals in order. When can you stop?",
    )


@aimed_at(*SYSTEMATIC)
def short_match(s: QuestionContext) -> Question:
    (name, points), goes = club(s, 5), s.rng.pick((3, 4) if s.level == 2 else (6, 7, 8))
    low, high = points
    top = goes * high
    totals = sorted({n * high + m * low for n in range(goes + 1) for m in range(goes + 1 - n)})
    one_less = Mistake(top - high, "Missed a way", "Swap one big score for a small one.")
    labels = (
        "What is their highest total?",
        "What is the next highest?",
        "What is the third highest?",
    )[: s.level]
    found = totals[::-1][: s.level]
    return Question(
        "short-match",
        givens=(*points, goes),
        text=f"The {name} have just {goes} goes. Each scores 0, {low} or {high}.",
        parts=tuple(
            number(label, it, one_less) if n == 1 else number(label, it)
            for n, (label, it) in enumerate(zip(labels, found, strict=True))
        ),
        working=(
            f"{goes} × {high} = {top}.",
            f"To swap {a(high)} for {a(low)} takes off {high - low}. "
            f"To swap it for 0 takes off {high}.",
        ),
        hint="Start from a perfect match, and swap in smaller scores.",
    )


@aimed_at(*PROVING)
def find_the_points(s: QuestionContext) -> Question:
    name, points = club(s, 6)
    gaps = gaps_up_to(points, 14)
    return Question(
        "find-the-points",
        givens=points,
        text=f"The {name} have two kinds of score, and can score as often as they like. "
        f"Their impossible totals up to 14 are {listed(gaps)}.",
        parts=(NumberSet("What are their two scores?", frozenset(points)),),
        working=(
            f"The first total that can be made is {points[0]}, so that is one score.",
            f"{points[1]} can be made too, and not from {points[0]}s. So it is the other.",
        ),
    )


@aimed_at(*PROVING)
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        evens = s.rng.pick(((2, 4), (2, 6), (4, 6), (4, 10)))
        return why(
            "why-never-odd",
            text=f"A club scores only in {kinds(evens)}. "
            "How can you be sure that it never makes 99?",
            full="Both scores are even, and adding even numbers always gives an even total. "
            "99 is odd.",
            partial="Says that 99 is odd, or tries some sums, with no reason for every total.",
            starter="It can never make 99 because",
            bank=("even", "odd", "add"),
        )
    name, points = club(s, 7)
    claim, full = claim_and_reason(points)
    task = "How can they be sure, without trying every one?" if s.level == 2 else "Prove it."
    return why(
        "why-for-ever",
        text=f"{scores_in(name, points)} They say that {claim}. {task}",
        full=full,
        partial="Gives examples, but no reason for every total.",
        givens=points,
    )


@aimed_at(*SYSTEMATIC, *PROVING)
def exit_question(s: QuestionContext) -> Question:
    points = last_points(s.code)
    counts = count_ways(points, 23)
    score = s.rng.pick(n for n in range(13, 24) if counts[n] and all(n % it for it in points))
    return Question(
        "possible-and-not",
        givens=(*points, score),
        text=f"A club scores only in {kinds(points)}, as often as it likes.",
        parts=(
            Ways(f"One way to make {score}:", score, points, just_one=True),
            gaps_box(points, 10),
        ),
        working=(what_is_made(points, 10),),
    )


EDITION_2 = Edition(
    support=(one_way, cannot_make, all_ways, never_seen, a_run, reason),
    core=(cannot_make, all_ways, never_seen, highest_gap, short_match, reason),
    stretch=(all_ways, never_seen, highest_gap, short_match, find_the_points, reason),
    exit=exit_question,
    chart_for=(),
    example=example,
    seeds={
        one_way: "one way",
        cannot_make: "gaps",
        all_ways: "all ways",
        never_seen: "never seen",
        a_run: "run",
        reason: "why",
        highest_gap: "highest",
        short_match: "short",
        find_the_points: "find",
    },
)
