"""Edition 2's running scores. Support stays within 50, core within 100, and stretch goes past."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from classroom.exercises.questions.boxes import aimed_at, number
from classroom.exercises.questions.chart_chances import choice_note
from classroom.exercises.questions.parts import Mistake, Total
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.sample_turns import lively_turns, turn_dice, turn_given
from classroom.exercises.questions.working import plus
from classroom.figures.numbers import number_line
from classroom.rules.game import Game
from classroom.rules.match import Turn
from classroom.rules.seeded_random import SeededRandom

TURNS = {1: 8, 2: 8, 3: 12}  # in one question
_REACH = {1: range(35, 51), 2: range(75, 101), 3: range(105, 150)}
_ATTEMPTS = 30


@lru_cache(maxsize=4)
def _played(game: Game, code: str, level: int) -> tuple[Turn, ...]:
    """Return the turns that a sheet's questions share, with a total as near its range as found."""
    rng, turns = SeededRandom(code, "running score 2", level), TURNS[level] * min(level, 2)
    by_miss: dict[int, list[Turn]] = {}
    for _ in range(_ATTEMPTS):
        match = lively_turns(game, rng, turns, turns // 4)
        total = sum(turn.points for turn in match)
        by_miss[min(abs(total - it) for it in _REACH[level])] = match
        if 0 in by_miss:
            break
    return tuple(by_miss[min(by_miss)])


def _label(s: QuestionContext, turn: Turn) -> str:
    if not turn.throws:
        return "Missed: no roll"
    return "Read the chart" if s.level == 3 else f"Add {turn.points}" if turn.points else "No score"


def running_total(s: QuestionContext, earlier: Sequence[Turn], turns: Sequence[Turn]) -> Question:
    """Ask for the total after each of `turns`, carrying on from the `earlier` ones."""
    start = sum(turn.points for turn in earlier)
    totals = list(accumulate((turn.points for turn in turns), initial=start))
    parts = tuple(
        Total(_label(s, turn), before, turn.points, turn_dice(turn), opens=not (earlier or place))
        for place, (turn, before) in enumerate(zip(turns, totals, strict=False))
    )
    opening = "Play on from your last total." if earlier else "Your team starts on 0."
    note = choice_note(s.game) if s.level == 3 else ""
    return Question(
        "running-total",
        (start, *map(turn_given, turns)),
        f"{opening} After each {s.game.turn_word}, write your new total.{note}",
        parts,
        (
            f"{plus(filter(None, (start, *(turn.points for turn in turns))))} = {totals[-1]}.",
            "After one slip, later totals are right if they follow from it.",
        ),
        number_line(0, 50) if s.level == 1 and totals[-1] <= 50 else None,
    )


@aimed_at("5C1")
def keep_score(s: QuestionContext) -> Question:
    return running_total(s, (), _played(s.game, s.code, s.level)[: TURNS[s.level]])


@aimed_at("5C1")
def play_on(s: QuestionContext) -> Question:
    match, half = _played(s.game, s.code, s.level), TURNS[s.level]
    return running_total(s, match[:half], match[half:])


@aimed_at("4C3", "4C6")
def check_by_counting(s: QuestionContext) -> Question:
    return count_the_scores(_played(s.game, s.code, s.level)[: TURNS[s.level]])


def count_the_scores(turns: Sequence[Turn], values: Sequence[int] = ()) -> Question:
    """Ask how often each of `values` was scored. By default, they are those that were scored."""
    scored = [turn.points for turn in turns if turn.points]
    counts = {value: scored.count(value) for value in values or sorted(scored)}
    hint = "That is how many times you scored. What are they worth?"
    return Question(
        "count-the-scores",
        tuple(map(turn_given, turns)),
        f"Stop and check. Count each kind of score in those {len(turns)} goes.",
        (
            *(number(f"Times you added {it}:", n) for it, n in counts.items()),
            number("Points in all:", sum(scored), Mistake(len(scored), "Counted, not added", hint)),
        ),
        (f"{plus(f'{n} × {it}' for it, n in counts.items())} = {sum(scored)}.",),
        hint="Count each kind of score, then use your times tables.",
        looks_back=True,
    )
