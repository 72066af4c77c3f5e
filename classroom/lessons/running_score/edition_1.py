"""Superseded by edition 2. It is kept only because stored work is marked from it."""

from collections import Counter
from functools import partial
from itertools import accumulate, cycle, islice

from classroom.exercises.course import Edition, by_position
from classroom.exercises.questions.boxes import number, why
from classroom.exercises.questions.chart_chances import choice_note
from classroom.exercises.questions.parts import Mistake, Total
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.sample_turns import lively_turns, turn_dice, turn_given
from classroom.exercises.questions.working import plus
from classroom.figures.numbers import number_line
from classroom.lessons.running_score.puzzles import catch_up, find_the_slip, missing_count
from classroom.odds.ways import scoring_values
from classroom.rules.match import Turn
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import counted

_LONGEST_LINE = 70


def _halves(s: QuestionContext) -> tuple[list[Turn], list[Turn]]:
    """The same dice for each question that asks for them."""
    length = max(4, min(s.game.turns, 8 if s.level == 1 else 12))
    rng = SeededRandom(s.code, "running score", s.level)
    scoring = max(2, length // 3)
    return lively_turns(s.game, rng, length, scoring), lively_turns(s.game, rng, length, scoring)


def _label(s: QuestionContext, turn: Turn) -> str:
    if not turn.throws:
        return "Missed: no roll"
    if s.level == 3:
        return "Read the chart"
    return f"Add {turn.points}" if turn.points else "No score"


def keep_score(s: QuestionContext, half: int) -> Question:
    halves = _halves(s)
    start, turns = sum(turn.points for turn in halves[0]) * half, halves[half]
    totals = list(accumulate((turn.points for turn in turns), initial=start))
    parts = tuple(
        Total(_label(s, turn), before, turn.points, turn_dice(turn), opens=not half and not place)
        for place, (turn, before) in enumerate(zip(turns, totals, strict=False))
    )
    opening = "Play on from your last total." if half else "Your team starts on 0."
    text = f"{opening} After each {s.game.turn_word}, write your new total."
    if s.level == 3:
        text += choice_note(s.game)
    low, high = start // 10 * 10, (totals[-1] // 10 + 2) * 10
    line = number_line(low, high) if s.level == 1 and high - low <= _LONGEST_LINE else None
    added = [points for points in (start, *(turn.points for turn in turns)) if points]
    sums = f"{plus(added)} = {totals[-1]}."
    working = (sums, "After one slip, later totals are right if they follow from it.")
    return Question("keep-score", (start, *map(turn_given, turns)), text, parts, working, line)


def check_by_counting(s: QuestionContext) -> Question:
    turns = _halves(s)[0]
    counts = Counter(turn.points for turn in turns if turn.points)
    values = scoring_values(s.game) if len(scoring_values(s.game)) <= 3 else sorted(counts)
    total = sum(turn.points for turn in turns)
    hint = "That is how many times you scored. What are they worth?"
    parts = (
        *(number(f"How many {value}s did you score?", counts[value]) for value in values),
        number(
            "What do they make in all?", total, Mistake(counts.total(), "Counted, not added", hint)
        ),
    )
    name = "Half-time check" if s.game.periods == 2 else "Stop and check"
    text = f"{name}. Look back at your first {counted(len(turns), s.game.turn_word)}."
    working = (f"{plus(f'{counts[value]} × {value}' for value in values)} = {total}.",)
    hint = "Count each kind of score, then use your times tables."
    givens = tuple(map(turn_given, turns))
    return Question("check-by-counting", givens, text, parts, working, hint=hint, looks_back=True)


def smudged(s: QuestionContext) -> Question:
    values = scoring_values(s.game)
    before, points = sum(s.rng.pick(values) for _ in range(3 * s.level)), s.rng.pick(values)
    after = before + points
    text = f"A team scores, and its total goes from {before} to {after}."
    added = Mistake(before + after, "Added for a difference", "Count on from the first total.")
    part = number("How many points did it score?", points, added)
    working, hint = (f"{after} − {before} = {points}.",), "Count on from the first total."
    return Question("smudged", (before, after), text, (part,), working, hint=hint)


def why_check(s: QuestionContext) -> Question:
    return why(
        "why-check",
        "Jo checks her total by counting each kind of score. Why should she get the same total?",
        "They are the same scores in a different order, and order does not change a sum.",
        "Says that they are the same scores, with nothing about order or grouping.",
    )


def exit_question(s: QuestionContext) -> Question:
    values = scoring_values(s.game)
    start = 2 * values[-1] + values[len(values) // 2]
    points = list(islice(cycle(reversed(values)), 3))
    total = start + sum(points)
    text = f"A team has {start} points. It scores {', then '.join(map(str, points))}."
    forgot = Mistake(sum(points), "Forgot the starting score", "It had some points already.")
    part, working = number("New total:", total, forgot), (f"{start} + {plus(points)} = {total}.",)
    return Question("add-on", (start, *points), text, (part,), working, hint="Add one at a time.")


_FIRST, _SECOND = partial(keep_score, half=0), partial(keep_score, half=1)
EDITION_1 = Edition(
    support=by_position(_FIRST, check_by_counting, _SECOND, smudged, find_the_slip, why_check),
    core=by_position(
        _FIRST, check_by_counting, _SECOND, smudged, find_the_slip, catch_up, why_check
    ),
    stretch=by_position(
        _FIRST, check_by_counting, _SECOND, find_the_slip, catch_up, missing_count, why_check
    ),
    exit=exit_question,
)
