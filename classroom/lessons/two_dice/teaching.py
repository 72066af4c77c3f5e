"""What the teacher puts to the class, and the answers that wait for Reveal."""

from collections import Counter
from fractions import Fraction

from classroom.exercises.course import Worked
from classroom.exercises.questions.chart_chances import no_surprise_for_pairs
from classroom.exercises.questions.working import equals
from classroom.figures.dice import grid
from classroom.lessons.two_dice.edition_1 import WAYS, making
from classroom.odds.paths import Step
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import listed, throws_name


def pick_a_total(_game: Game) -> list[str]:
    return [
        "Is any total a better pick than the others?",
        "Roll two dice and add them. Pick a total. You score each time it comes up.",
    ]


def words(_game: Game) -> list[str]:
    return [
        "Outcome: one way for the dice to fall.",
        "Sample space: all the outcomes.",
        "Event: the outcomes that we want, such as ‘a double’.",
        "Probability: how likely an event is, from 0 to 1.",
    ]


def computers_dice(_game: Game) -> list[str]:
    """For a room with no screen."""
    rng = SeededRandom("plan", "totals")
    rolled = Counter(sum(rng.dice(2)) for _ in range(1000))
    counts = listed(rolled[total] for total in range(2, 13))
    return [f"In 1,000 rolls of a computer's dice, the totals 2 to 12 came up {counts} times."]


def fill_it_in(_game: Game) -> list[str]:
    return [
        "Fill in the sample space.",
        "One die goes down the side, and the other along the top.",
        "Write the total in every square. What patterns do you see?",
    ]


def each_row(game: Game) -> list[str]:
    rows = (f"{it.name} on {throws_name(game.opening, it)}" for it in game.opening.outcomes)
    return [f"The chart: {'; '.join(rows)}."]


def no_surprise(_game: Game) -> list[str]:
    return [no_surprise_for_pairs(Fraction(len(making(7)), WAYS), 36)]


def method(_game: Game) -> list[str]:
    return [
        "Count the outcomes in the event.",
        "Count all the outcomes.",
        "Write one over the other.",
    ]


def fair_race(_game: Game) -> list[str]:
    return [
        "Share the totals between two players, so that the game is fair.",
        "Can you do it for three players? For four?",
    ]


def _grid(_game: Game) -> list[str]:
    best = max(range(2, 13), key=lambda total: len(making(total)))
    return [
        f"{best} comes most. It has {len(making(best))} of the {WAYS} outcomes.",
        f"Outcomes for 2 to 12: {', '.join(str(len(making(total))) for total in range(2, 13))}.",
    ]


def _fractions(game: Game) -> list[str]:
    steps = [Step(game.opening, outcome) for outcome in game.opening.outcomes]
    return [
        f"{step.outcome.name} ({throws_name(step.roll, step.outcome)}): "
        f"{equals(str(step), step.chance)}."
        for step in steps
    ]


GRID = Worked("The sample space", _grid, lambda game: grid(making(7), cell=27))
FRACTIONS = Worked("The chart as fractions", _fractions)

PROMPTS = {
    "warm-up": pick_a_total,
    "shape": computers_dice,
    "sample-space": fill_it_in,
    "pool": no_surprise,
    "chart": each_row,
    "method": method,
    "fair-race": fair_race,
}
WORKED = (GRID, FRACTIONS)
