"""Adding in the head, and running scores: to 50 at support, 100 at core, and beyond at stretch."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import aimed_at, number, why
from classroom.exercises.questions.chart_chances import choice_note
from classroom.exercises.questions.parts import Mistake, Number, Total
from classroom.exercises.questions.question import Question, QuestionContext, UnsuitedError
from classroom.exercises.questions.sample_turns import lively_turns, turn_dice, turn_given
from classroom.exercises.questions.working import plus
from classroom.figures.figures import table
from classroom.figures.numbers import bridge, number_line
from classroom.odds.ways import scoring_values
from classroom.rules.game import Game
from classroom.rules.match import Turn
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import counted, listed, plural, times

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
        givens=(start, *map(turn_given, turns)),
        text=f"{opening} After each {s.game.turn_word}, write your new total.{note}",
        parts=parts,
        working=(
            f"{plus(filter(None, (start, *(turn.points for turn in turns))))} = {totals[-1]}.",
            "After one slip, later totals are right if they follow from it.",
        ),
        figure=number_line(0, 50) if s.level == 1 and totals[-1] <= 50 else None,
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
        givens=tuple(map(turn_given, turns)),
        text=f"Stop and check. Count each kind of score in those {len(turns)} goes.",
        parts=(
            *(number(f"How many times did you add {it}?", n) for it, n in counts.items()),
            number(
                "How many points is that in all?",
                sum(scored),
                Mistake(len(scored), "Counted, not added", hint),
            ),
        ),
        working=(f"{plus(f'{n} × {it}' for it, n in counts.items())} = {sum(scored)}.",),
        hint="Count each kind of score, then use your times tables.",
        looks_back=True,
    )


def _bridging(start: int, points: int) -> Question:
    first, total = 10 - start % 10, start + points
    ten, rest = start + first, points - first
    whole = Mistake(
        points, "Added it all again", "You have added some of it already. What is left?"
    )
    return Question(
        "bridge",
        givens=(start, points),
        text=f"Work out {start} + {points}. Bridge through ten.",
        parts=(
            number("First hop:", first),
            number("Second hop:", rest, whole),
            number("Total:", total),
        ),
        working=(
            f"Hop to the next ten: {start} + {first} = {ten}.",
            f"{rest} of the {points} is left: {ten} + {rest} = {total}.",
        ),
        figure=bridge(start, points),
        hint="Hop to the next ten. Then hop the rest.",
        solved=bridge(start, points, solved=True),
    )


def example(_s: QuestionContext) -> Question:
    return replace(_bridging(8, 5), parts=())


@aimed_at("3C1")
def bridge_through_ten(s: QuestionContext) -> Question:
    tens = s.rng.pick((1, 2, 3) if s.level == 1 else range(4, 9))
    points = s.rng.pick((6, 7, 8, 9))
    return _bridging(10 * tens + s.rng.pick(range(11 - points, 10)), points)


@aimed_at("3C1")
def pairs_to_ten(s: QuestionContext) -> Question:
    firsts = s.rng.shuffled((1, 2, 3, 4, 5))[: s.level + 1]
    spare = s.rng.pick(range(2, 10))
    scores = s.rng.shuffled([*firsts, *(10 - it for it in firsts), spare])
    pairs = listed(f"{it} + {10 - it}" for it in firsts)
    return Question(
        "pairs-to-ten",
        givens=tuple(scores),
        text="Look for pairs that make ten. Then add the rest.",
        parts=(number(f"{plus(scores)} =", sum(scores)),),
        working=(
            f"The pairs are {pairs}.",
            f"{plus([*[10] * len(firsts), spare])} = {sum(scores)}.",
        ),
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
        givens=tuple(f"{count}x{worth}" for count, _, worth in lots),
        text=f"A team scores {scored}.",
        parts=(number("How many points is that?", total, slip),),
        working=(f"{plus(f'{count} × {worth}' for count, _, worth in lots)} = {total}.",),
        hint="Use your times tables. Then add.",
    )


@aimed_at("3C4")
def how_far_behind(s: QuestionContext) -> Question:
    ours = s.rng.pick(range(13, 29) if s.level == 1 else range(34, 69))
    gap = s.rng.pick(range(6, 20) if s.level == 1 else range(14, 32))
    return Question(
        "how-far-behind",
        givens=(ours, ours + gap),
        text=f"We have {ours} points. They have {ours + gap}.",
        parts=(_behind(ours, ours + gap),),
        working=(f"Count on: {ours} + {gap} = {ours + gap}.",),
        hint="Count on from our total to theirs.",
    )


def _behind(ours: int, theirs: int) -> Number:
    added = Mistake(ours + theirs, "Added for a difference", "Count on from our total.")
    return number("How far behind are we?", theirs - ours, added)


def find_the_slip(s: QuestionContext) -> Question:
    points = [s.rng.pick(scoring_values(s.game)) for _ in range(4 + s.level)]
    place = 1 + s.rng.below(len(points) - 2)
    slip = s.rng.pick((-1, 1, 2, 10) if s.level > 1 else (-1, 1, 2))
    right = list(accumulate(points))
    written = [total + slip if step >= place else total for step, total in enumerate(right)]
    later = Mistake(
        len(points), "Blamed the last sum", "Start at the left. Check each sum in turn."
    )
    return Question(
        "find-the-slip",
        givens=(*points, place + 1, slip),
        text="Sam made one slip in this running score.",
        parts=(
            number("At which step did Sam slip?", place + 1, later),
            number("What should the last total be?", right[-1]),
        ),
        working=(
            f"Step {place + 1}: {right[place - 1]} + {points[place]} = {right[place]}, "
            f"not {written[place]}.",
            f"Every total from there is {abs(slip)} too {'big' if slip > 0 else 'small'}: "
            f"{written[-1]} {'−' if slip > 0 else '+'} {abs(slip)} = {right[-1]}.",
        ),
        figure=table(
            ("Step", *range(1, len(points) + 1)), [("Points", *points), ("Sam's total", *written)]
        ),
        hint="Add each step's points yourself.",
    )


def catch_up(s: QuestionContext) -> Question:
    values = scoring_values(s.game)
    best, (one, other) = values[-1], s.game.teams
    behind = sum(s.rng.pick(values) for _ in range(4))
    gap = best * (2 + s.rng.below(2)) if s.level == 3 else s.rng.pick(values) + best + values[0]
    needed = gap // best + 1
    level = Mistake(-(-gap // best), "Drew level, not ahead", "That only draws level.")
    turns = plural(s.game.turn_word)
    label = f"What is the smallest number of scoring {turns} that could put {one} ahead?"
    return Question(
        "catch-up",
        givens=(behind, behind + gap),
        text=f"The score is {one} {behind}, {other} {behind + gap}. {other} will not score again.",
        parts=(number("How big is the gap?", gap), number(label, needed, level)),
        working=(
            f"{behind + gap} − {behind} = {gap}.",
            f"The most at one go is {best}. {needed - 1} × {best} = {(needed - 1) * best} is not "
            f"enough to go ahead, and {needed} × {best} = {needed * best} is.",
        ),
        hint="Find the gap by counting on. Then use the biggest score each time.",
    )


def missing_count(s: QuestionContext) -> Question:
    hidden, *others = scoring_values(s.game)[:3]
    if not others:
        raise UnsuitedError("There is only one kind of score, so none is left to find.")
    counts = {value: 2 + s.rng.below(4) for value in others}
    missing = 3 + s.rng.below(6)
    known, rest = sum(value * count for value, count in counts.items()), hidden * missing
    total = known + rest
    scored = listed(f"{value} points {times(count)}" for value, count in counts.items())
    points = counted(hidden, "point")  # a bare number might be taken for a die's face
    undivided = Mistake(rest, "Stopped a step short", f"That many points. How many {hidden}s?")
    return Question(
        "missing-count",
        givens=(total, hidden, *(f"{count}x{value}" for value, count in counts.items())),
        text=f"A team has {total} points. It scored {scored}. "
        f"Each of its other scores was {points}.",
        parts=(number(f"How many times did it score {points}?", missing, undivided),),
        working=(
            f"{plus(f'{count} × {value}' for value, count in counts.items())} = {known}.",
            f"{total} − {known} = {rest}, and {rest} ÷ {hidden} = {missing}.",
        ),
        hint="Take off what you know.",
    )


@aimed_at("4C3")
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        return why(
            "why-any-order",
            text="Jo adds 7, then 5, then 3. Al adds 7, then 3, then 5. "
            "Why do they get the same total?",
            full="They add the same numbers, and the order does not change a sum.",
            partial="Works out both totals, with nothing about order.",
            starter="They get the same total because",
            bank=("same numbers", "order", "add"),
        )
    if s.level == 2:
        return why(
            "why-count-kinds",
            text="Jo checks her total by counting each kind of score. "
            "Why should she get the same total?",
            full="They are the same scores in a different order, and order does not change a sum.",
            partial="Says that they are the same scores, with nothing about order or grouping.",
        )
    goes, total = s.rng.pick((6, 8)), s.rng.pick((31, 33, 35, 37))
    return why(
        "why-not-odd",
        text=f"In one game, every score is 3, 5 or 7 points. Sam's team scores {goes} times. "
        f"Sam says that the total is {total}. How can you be sure that Sam has slipped?",
        full=f"Every score is odd, and two odds make an even. So {goes} scores make an even total.",
        partial="Tries some sums and finds that they are even, with no reason for them all.",
    )


@aimed_at("5C1", "3C4")
def exit_question(s: QuestionContext) -> Question:
    start, points = s.rng.pick(range(14, 28)), s.rng.shuffled((3, 5, 6, 7))[:2]
    total = start + sum(points)
    theirs = total + s.rng.pick(range(3, 11))
    forgot = Mistake(sum(points), "Forgot the starting score", "We had some points already.")
    return Question(
        "add-and-compare",
        givens=(start, *points, theirs),
        text=f"We have {start} points. We score {points[0]}, then {points[1]}. They have {theirs}.",
        parts=(number("What is our new total?", total, forgot), _behind(total, theirs)),
        working=(f"{start} + {plus(points)} = {total}.", f"{theirs} − {total} = {theirs - total}."),
        hint="Add one score at a time. Then count on.",
    )


SLIP = aimed_at("4C3")(find_the_slip)
_CATCH_UP, _MISSING = aimed_at("3C4", "4C8")(catch_up), aimed_at("4C6", "4C8")(missing_count)
EDITION_2 = Edition(
    support=(
        bridge_through_ten,
        pairs_to_ten,
        by_times_tables,
        how_far_behind,
        SLIP,
        keep_score,
        check_by_counting,
        reason,
    ),
    core=(
        bridge_through_ten,
        pairs_to_ten,
        keep_score,
        check_by_counting,
        play_on,
        by_times_tables,
        how_far_behind,
        SLIP,
        reason,
    ),
    stretch=(keep_score, play_on, SLIP, _CATCH_UP, _MISSING, reason),
    exit=exit_question,
    chart_for=(3,),
    example=example,
    seeds={
        bridge_through_ten: "bridge",
        pairs_to_ten: "pairs",
        by_times_tables: "tables",
        how_far_behind: "behind",
        SLIP: "slip",
        keep_score: "score",
        check_by_counting: "check",
        reason: "why",
        play_on: "play on",
        _CATCH_UP: "catch up",
        _MISSING: "missing",
    },
)
