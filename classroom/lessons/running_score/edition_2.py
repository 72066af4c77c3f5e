"""Named ways to add in the head, and what a score can tell you."""

from dataclasses import replace

from classroom.exercises.course import Edition
from classroom.exercises.questions.boxes import aimed_at, number, why, why_with_help
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.working import plus
from classroom.figures.numbers import bridge
from classroom.lessons.running_score.matches import check_by_counting, keep_score, play_on
from classroom.lessons.running_score.puzzles import catch_up, find_the_slip, missing_count
from classroom.odds.ways import scoring_values
from classroom.rules.wording.words import counted, listed


def _bridging(start: int, points: int) -> Question:
    first, total = 10 - start % 10, start + points
    ten, rest = start + first, points - first
    whole = Mistake(
        points, "Added it all again", "You have added some of it already. What is left?"
    )
    return Question(
        "bridge",
        (start, points),
        f"Work out {start} + {points}. Bridge through ten.",
        (number("First hop:", first), number("Second hop:", rest, whole), number("Total:", total)),
        (
            f"Hop to the next ten: {start} + {first} = {ten}.",
            f"{rest} of the {points} is left: {ten} + {rest} = {total}.",
        ),
        bridge(start, points),
        "Hop to the next ten. Then hop the rest.",
        solved=bridge(start, points, solved=True),
    )


def example(_s: QuestionContext) -> Question:
    return replace(_bridging(8, 5), parts=())


@aimed_at("3C1")
def bridge_through_ten(s: QuestionContext) -> Question:
    tens, points = (
        s.rng.pick((1, 2, 3) if s.level == 1 else range(4, 9)),
        s.rng.pick((6, 7, 8, 9)),
    )
    return _bridging(10 * tens + s.rng.pick(range(11 - points, 10)), points)


@aimed_at("3C1")
def pairs_to_ten(s: QuestionContext) -> Question:
    firsts = s.rng.shuffled((1, 2, 3, 4, 5))[: s.level + 1]
    spare = s.rng.pick(range(2, 10))
    scores = s.rng.shuffled([*firsts, *(10 - it for it in firsts), spare])
    pairs = listed(f"{it} + {10 - it}" for it in firsts)
    return Question(
        "pairs-to-ten",
        tuple(scores),
        "Look for pairs that make ten. Then add the rest.",
        (number(f"{plus(scores)} =", sum(scores)),),
        (f"The pairs are {pairs}.", f"{plus([*[10] * len(firsts), spare])} = {sum(scores)}."),
        hint="Cross off each pair that makes ten. What is left?",
    )


@aimed_at("4C6", "4C8")
def by_times_tables(s: QuestionContext) -> Question:
    game = s.game
    alone = [it for it, worth in game.points.items() if worth in scoring_values(game)][:2]
    counts = s.rng.shuffled((2, 3, 4, 5) if s.level == 1 else range(3, 10))
    lots = [(counts[n], it, game.points[it]) for n, it in enumerate(alone or [game.main])]
    total = sum(count * worth for count, _, worth in lots)
    hint = "That is how many times it scored. What is each one worth?"
    slip = Mistake(sum(count for count, *_ in lots), "Counted, not added", hint)
    scored = listed(
        f"{counted(count, it)} at {counted(worth, 'point')} each" for count, it, worth in lots
    )
    return Question(
        "by-times-tables",
        tuple(f"{count}x{worth}" for count, _, worth in lots),
        f"A team scores {scored}.",
        (number("How many points is that?", total, slip),),
        (f"{plus(f'{count} × {worth}' for count, _, worth in lots)} = {total}.",),
        hint="Use your times tables. Then add.",
    )


@aimed_at("3C4")
def how_far_behind(s: QuestionContext) -> Question:
    ours = s.rng.pick(range(13, 29) if s.level == 1 else range(34, 69))
    gap = s.rng.pick(range(6, 20) if s.level == 1 else range(14, 32))
    return Question(
        "how-far-behind",
        (ours, ours + gap),
        f"We have {ours} points. They have {ours + gap}.",
        (_behind(ours, ours + gap),),
        (f"Count on: {ours} + {gap} = {ours + gap}.",),
        hint="Count on from our total to theirs.",
    )


def _behind(ours: int, theirs: int) -> Number:
    added = Mistake(ours + theirs, "Added for a difference", "Count on from our total.")
    return number("How far behind are we?", theirs - ours, added)


@aimed_at("4C3")
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        return why_with_help(
            "why-any-order",
            "Jo adds 7, then 5, then 3. Al adds 7, then 3, then 5. Why do they get the same total?",
            "They add the same numbers, and the order does not change a sum.",
            "Works out both totals, with nothing about order.",
            "They get the same total because",
            *("same numbers", "order", "add"),
        )
    if s.level == 2:
        return why(
            "why-count-kinds",
            "Jo checks her total by counting each kind of score. "
            "Why should she get the same total?",
            "They are the same scores in a different order, and order does not change a sum.",
            "Says that they are the same scores, with nothing about order or grouping.",
        )
    goes, total = s.rng.pick((6, 8)), s.rng.pick((31, 33, 35, 37))
    return why(
        "why-not-odd",
        f"In one game, every score is 3, 5 or 7 points. Sam's team scores {goes} times. "
        f"Sam says that the total is {total}. How can you be sure that Sam has slipped?",
        f"Every score is odd, and two odds make an even. So {goes} scores make an even total.",
        "Tries some sums and finds that they are even, with no reason for them all.",
    )


@aimed_at("5C1", "3C4")
def exit_question(s: QuestionContext) -> Question:
    start, points = s.rng.pick(range(14, 28)), s.rng.shuffled((3, 5, 6, 7))[:2]
    total = start + sum(points)
    theirs = total + s.rng.pick(range(3, 11))
    forgot = Mistake(sum(points), "Forgot the starting score", "We had some points already.")
    return Question(
        "add-and-compare",
        (start, *points, theirs),
        f"We have {start} points. We score {points[0]}, then {points[1]}. They have {theirs}.",
        (number("What is our new total?", total, forgot), _behind(total, theirs)),
        (f"{start} + {plus(points)} = {total}.", f"{theirs} − {total} = {theirs - total}."),
        hint="Add one score at a time. Then count on.",
    )


SLIP = aimed_at("4C3")(find_the_slip)
EDITION_2 = Edition(
    support={
        "bridge": bridge_through_ten,
        "pairs": pairs_to_ten,
        "tables": by_times_tables,
        "behind": how_far_behind,
        "slip": SLIP,
        "score": keep_score,
        "check": check_by_counting,
        "why": reason,
    },
    core={
        "bridge": bridge_through_ten,
        "pairs": pairs_to_ten,
        "score": keep_score,
        "check": check_by_counting,
        "play on": play_on,
        "tables": by_times_tables,
        "behind": how_far_behind,
        "slip": SLIP,
        "why": reason,
    },
    stretch={
        "score": keep_score,
        "play on": play_on,
        "slip": SLIP,
        "catch up": aimed_at("3C4", "4C8")(catch_up),
        "missing": aimed_at("4C6", "4C8")(missing_count),
        "why": reason,
    },
    exit=exit_question,
    chart_for=(3,),
    example=example,
)
