"""Runs of trials, rolled on other clubs' charts, and the questions on their graphs."""

from collections.abc import Sequence
from fractions import Fraction

from classroom.exercises.questions.boxes import aimed_at, in_decimals, number
from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.sample_turns import roll_turn
from classroom.figures.graphs import STEP, TOP, Hidden, frequency_graph
from classroom.lessons.shared.clubs import plain_club
from classroom.odds.distribution import decimal
from classroom.odds.scores import times_scored
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import a

TRIALS = (20, 40, 60, 80, 100)
SETTLING = ("P1", "P3", "P5", "7.SP.C.6")
_HIDDEN: dict[int, Sequence[Hidden]] = {
    1: ("", "frequency", "frequency", "frequency", "frequency"),
    2: ("frequency",) * 5,
    3: ("count", "count", "count", "frequency", "frequency"),
}


def a_club(s: QuestionContext) -> Game:
    return plain_club(s.game, s.rng, s.rng.pick(range(5, 17)))


def successes(its: Game, rng: SeededRandom, trials: int) -> int:
    return sum(roll_turn(its, rng).count(its.main) > 0 for _ in range(trials))


def friendly_run(its: Game, rng: SeededRandom) -> list[int]:
    """Return the successes after each block of trials, rolled until each is on a graph line.

    Only the last point may be level with the one before.
    """
    hits, share = [0], Fraction()
    for done in TRIALS:
        share, dull = Fraction(), (0, share if done < TRIALS[-1] else 0)
        while share % STEP or share > TOP or share in dull:
            share = Fraction(hits[-1] + successes(its, rng, TRIALS[0]), done)
        hits.append(int(share * done))
    return hits[1:]


def frequency_box(label: str, hits: int, trials: int, *mistakes: Mistake) -> Number:
    hint = "Divide the successes by the trials, not the other way round."
    slips = [Mistake(Fraction(trials, hits), "Divided the wrong way", hint)] if hits else []
    return in_decimals(label, Fraction(hits, trials), *slips, *mistakes)


def divided(hits: int, trials: int) -> str:
    return f"{hits} ÷ {trials} = {decimal(Fraction(hits, trials))}"


@aimed_at(*SETTLING)
def plot_a_run(s: QuestionContext) -> Question:
    its = a_club(s)
    hits, hidden = friendly_run(its, s.rng), _HIDDEN[s.level]
    parts, working = [], []
    for done, count, missing in zip(TRIALS, hits, hidden, strict=True):
        if missing == "frequency":
            parts.append(frequency_box(f"Relative frequency after {done}:", count, done))
            working.append(divided(count, done))
        if missing == "count":
            parts.append(number(f"Successes after {done}:", count))
            working.append(f"{decimal(Fraction(count, done))} × {done} = {count}")
    task = "Work out each missing relative frequency as a decimal, and plot it."
    if s.level == 3:
        task = "Read the graph to find the missing counts. Then plot the last two points."
    if s.level == 2:
        hint = "Which point comes from the most trials?"
        first = Mistake(Fraction(hits[0], TRIALS[0]), "Ignored the sample size", hint)
        parts.append(
            frequency_box("What is the best estimate of the probability?", hits[-1], 100, first)
        )
        working.append("The best estimate uses all the trials")
    return Question(
        "plot-a-run",
        givens=(*hits, s.level),
        text=f"The {its.name} keep their chart secret. Each success is {a(its.main)}. {task}",
        parts=tuple(parts),
        working=tuple(f"{line}." for line in working),
        figure=frequency_graph(TRIALS, hits, hidden),
        hint="Relative frequency is the successes so far, divided by the trials so far.",
        solved=frequency_graph(TRIALS, hits),
    )


def board_graph(game: Game) -> Question:
    rng = SeededRandom("board", "a run")
    hits = friendly_run(plain_club(game, rng, 12), rng)
    working = (
        f"The first point is {divided(hits[0], TRIALS[0])}.",
        f"The best estimate is the last: {divided(hits[-1], TRIALS[-1])}.",
    )
    blank = frequency_graph(TRIALS, hits, _HIDDEN[2])
    text = "Plot another club's run. What is the best estimate of its probability?"
    return Question(
        "graph", text=text, working=working, figure=blank, solved=frequency_graph(TRIALS, hits)
    )


def count_bands(game: Game) -> tuple[int, list[str], list[Fraction]]:
    """Put a match's main scores in five bands. Return the first's end, the names and chances."""
    counts = times_scored(game, game.main)
    start = max(0, int(counts.mean) - 2)
    singles = range(start + 1, start + 4)
    names = [f"0 to {start}" if start else "0", *map(str, singles), f"{start + 4} or more"]
    chances = [counts.between(0, start), *map(counts.chance, singles), counts.at_least(start + 4)]
    return start, names, chances
