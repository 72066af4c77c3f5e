"""Questions that work backwards from a score."""

from itertools import accumulate

from classroom.exercises.questions.boxes import number
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext, UnsuitedError
from classroom.exercises.questions.working import plus
from classroom.figures.figures import table
from classroom.odds.ways import scoring_values
from classroom.rules.wording.words import counted, listed, plural, times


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
