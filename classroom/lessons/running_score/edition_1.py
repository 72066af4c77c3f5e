"""Superseded by edition 2. It is kept only because stored work is marked from it."""

from dataclasses import replace
from functools import partial
from itertools import cycle, islice

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import number
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.sample_turns import lively_turns
from classroom.exercises.questions.working import plus
from classroom.figures.numbers import number_line
from classroom.lessons.running_score.edition_2 import (
    catch_up,
    count_the_scores,
    find_the_slip,
    missing_count,
    reason,
    running_total,
)
from classroom.odds.ways import scoring_values
from classroom.rules.match import Turn
from classroom.rules.seeded_random import SeededRandom

_LONGEST_LINE = 70


def _halves(s: QuestionContext) -> tuple[list[Turn], list[Turn]]:
    """Return the turns of two halves, which all of a sheet's questions share."""
    length = max(4, min(s.game.turns, 8 if s.level == 1 else 12))
    rng = SeededRandom(s.code, "running score", s.level)
    scoring = max(2, length // 3)
    return lively_turns(s.game, rng, length, scoring), lively_turns(s.game, rng, length, scoring)


def keep_score(s: QuestionContext, half: int) -> Question:
    first, second = _halves(s)
    earlier, turns = (first, second) if half else ([], first)
    start, added = (sum(turn.points for turn in it) for it in (earlier, turns))
    low, high = start // 10 * 10, ((start + added) // 10 + 2) * 10
    line = number_line(low, high) if s.level == 1 and high - low <= _LONGEST_LINE else None
    return replace(running_total(s, earlier, turns), kind="keep-score", figure=line)


def check_by_counting(s: QuestionContext) -> Question:
    values = scoring_values(s.game)
    question = count_the_scores(_halves(s)[0], values if len(values) <= 3 else ())
    return replace(question, kind="check-by-counting")


def smudged(s: QuestionContext) -> Question:
    values = scoring_values(s.game)
    before, points = sum(s.rng.pick(values) for _ in range(3 * s.level)), s.rng.pick(values)
    after = before + points
    text = f"A team scores, and its total goes from {before} to {after}."
    added = Mistake(before + after, "Added for a difference", "Count on from the first total.")
    part = number("How many points did it score?", points, added)
    working, hint = (f"{after} − {before} = {points}.",), "Count on from the first total."
    return Question(
        "smudged", givens=(before, after), text=text, parts=(part,), working=working, hint=hint
    )


def why_check(s: QuestionContext) -> Question:
    return replace(reason(replace(s, level=2)), kind="why-check", objectives=())


def exit_question(s: QuestionContext) -> Question:
    values = scoring_values(s.game)
    start = 2 * values[-1] + values[len(values) // 2]
    points = list(islice(cycle(reversed(values)), 3))
    total = start + sum(points)
    forgot = Mistake(sum(points), "Forgot the starting score", "It had some points already.")
    return Question(
        "add-on",
        givens=(start, *points),
        text=f"A team has {start} points. It scores {', then '.join(map(str, points))}.",
        parts=(number("New total:", total, forgot),),
        working=(f"{start} + {plus(points)} = {total}.",),
        hint="Add one at a time.",
    )


_FIRST, _SECOND = partial(keep_score, half=0), partial(keep_score, half=1)
EDITION_1 = Edition(
    support=(_FIRST, check_by_counting, _SECOND, smudged, find_the_slip, why_check),
    core=(_FIRST, check_by_counting, _SECOND, smudged, find_the_slip, catch_up, why_check),
    stretch=(_FIRST, check_by_counting, _SECOND, find_the_slip, catch_up, missing_count, why_check),
    exit=exit_question,
)
