"""What the teacher puts to the class, and the answers that wait for Reveal."""

from classroom.exercises.course import Worked
from classroom.exercises.making import equals
from classroom.lessons.two_dice.questions import WAYS, making
from classroom.odds.paths import Step
from classroom.rules.game import Game
from classroom.wording.words import throws_name


def pick_a_total(_game: Game) -> list[str]:
    return [
        "Is any total a better pick than the others?",
        "Roll two dice and add them. Pick a total. You score each time it comes up.",
    ]


def method(_game: Game) -> list[str]:
    return [
        "Count the ways that it can happen.",
        "Count all the ways.",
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
        f"{best} comes most. It has {len(making(best))} of the {WAYS} ways.",
        f"Ways for 2 to 12: {', '.join(str(len(making(total))) for total in range(2, 13))}.",
    ]


def _fractions(game: Game) -> list[str]:
    steps = [Step(game.opening, outcome) for outcome in game.opening.outcomes]
    return [
        f"{step.outcome.name} ({throws_name(step.roll, step.outcome)}): "
        f"{equals(str(step), step.chance)}."
        for step in steps
    ]


GRID = Worked("The grid", _grid)
FRACTIONS = Worked("The chart as fractions", _fractions)

PROMPTS = {"warm-up": pick_a_total, "method": method, "fair-race": fair_race}
WORKED = (GRID, FRACTIONS)
