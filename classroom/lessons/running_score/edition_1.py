"""Adding up a match as it goes, and checking the total another way."""

from collections import Counter
from functools import partial
from itertools import accumulate, cycle, islice

from classroom.exercises.course import Edition
from classroom.exercises.questions.boxes import number, why
from classroom.exercises.questions.chart_chances import choice_note
from classroom.exercises.questions.parts import Mistake, Total
from classroom.exercises.questions.question import Question, QuestionContext, UnsuitedError
from classroom.exercises.questions.sample_turns import lively_turns, turn_dice, turn_given
from classroom.exercises.questions.working import plus
from classroom.figures.figures import table
from classroom.figures.numbers import number_line
from classroom.odds.ways import scoring_values
from classroom.rules.match import Turn
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import counted, listed, plural, times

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


def find_the_slip(s: QuestionContext) -> Question:
    points = [s.rng.pick(scoring_values(s.game)) for _ in range(4 + s.level)]
    place = 1 + s.rng.below(len(points) - 2)
    slip = s.rng.pick((-1, 1, 2, 10) if s.level > 1 else (-1, 1, 2))
    right = list(accumulate(points))
    written = [total + slip * (step >= place) for step, total in enumerate(right)]
    sheet = table(
        ("Step", *range(1, len(points) + 1)), [("Points", *points), ("Sam's total", *written)]
    )
    later = Mistake(
        len(points), "Blamed the last sum", "Start at the left. Check each sum in turn."
    )
    parts = (
        number("At which step did Sam slip?", place + 1, later),
        number("What should the last total be?", right[-1]),
    )
    working = (
        f"Step {place + 1}: {right[place - 1]} + {points[place]} = {right[place]}, "
        f"not {written[place]}.",
        f"Every total from there is {abs(slip)} too {'big' if slip > 0 else 'small'}: "
        f"{written[-1]} {'−' if slip > 0 else '+'} {abs(slip)} = {right[-1]}.",
    )
    text, hint = "Sam made one slip in this running score.", "Add each step's points yourself."
    return Question("find-the-slip", (*points, place + 1, slip), text, parts, working, sheet, hint)


def smudged(s: QuestionContext) -> Question:
    values = scoring_values(s.game)
    before, points = sum(s.rng.pick(values) for _ in range(3 * s.level)), s.rng.pick(values)
    after = before + points
    text = f"A team scores, and its total goes from {before} to {after}."
    added = Mistake(before + after, "Added for a difference", "Count on from the first total.")
    part = number("How many points did it score?", points, added)
    working, hint = (f"{after} − {before} = {points}.",), "Count on from the first total."
    return Question("smudged", (before, after), text, (part,), working, hint=hint)


def catch_up(s: QuestionContext) -> Question:
    values = scoring_values(s.game)
    best, (one, other) = values[-1], s.game.teams
    behind = sum(s.rng.pick(values) for _ in range(4))
    gap = best * (2 + s.rng.below(2)) if s.level == 3 else s.rng.pick(values) + best + values[0]
    needed = gap // best + 1
    level = Mistake(-(-gap // best), "Drew level, not ahead", "That only draws level.")
    turns = plural(s.game.turn_word)
    label = f"What is the smallest number of scoring {turns} that could put {one} ahead?"
    parts = (number("How big is the gap?", gap), number(label, needed, level))
    text = f"The score is {one} {behind}, {other} {behind + gap}. {other} will not score again."
    working = (
        f"{behind + gap} − {behind} = {gap}.",
        f"The most at one go is {best}. {needed - 1} × {best} = {(needed - 1) * best} is not "
        f"enough to go ahead, and {needed} × {best} = {needed * best} is.",
    )
    hint = "Find the gap by counting on. Then use the biggest score each time."
    return Question("catch-up", (behind, behind + gap), text, parts, working, hint=hint)


def missing_count(s: QuestionContext) -> Question:
    hidden, *others = scoring_values(s.game)[:3]
    if not others:
        raise UnsuitedError("There is only one kind of score, so none is left to find.")
    counts = {value: 2 + s.rng.below(4) for value in others}
    missing = 3 + s.rng.below(6)
    known, rest = sum(value * count for value, count in counts.items()), hidden * missing
    total = known + rest
    scored = listed(f"{value} points {times(count)}" for value, count in counts.items())
    text = f"A team has {total} points. It scored {scored}. The rest came in {hidden}s."
    undivided = Mistake(rest, "Stopped a step short", f"That many points. How many {hidden}s?")
    working = (
        f"{plus(f'{count} × {value}' for value, count in counts.items())} = {known}.",
        f"{total} − {known} = {rest}, and {rest} ÷ {hidden} = {missing}.",
    )
    part = number(f"How many {hidden}s did it score?", missing, undivided)
    givens = (total, hidden, *(f"{count}x{value}" for value, count in counts.items()))
    return Question("missing-count", givens, text, (part,), working, hint="Take off what you know.")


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


EDITION_1 = Edition(
    support={
        0: partial(keep_score, half=0),
        1: check_by_counting,
        2: partial(keep_score, half=1),
        3: smudged,
        4: find_the_slip,
        5: why_check,
    },
    core={
        0: partial(keep_score, half=0),
        1: check_by_counting,
        2: partial(keep_score, half=1),
        3: smudged,
        4: find_the_slip,
        5: catch_up,
        6: why_check,
    },
    stretch={
        0: partial(keep_score, half=0),
        1: check_by_counting,
        2: partial(keep_score, half=1),
        3: find_the_slip,
        4: catch_up,
        5: missing_count,
        6: why_check,
    },
    exit=exit_question,
)
