"""What the teacher puts to the class, and the answers that wait for Reveal."""

from collections import Counter
from itertools import accumulate

from classroom.exercises.course import Worked
from classroom.exercises.making import plus
from classroom.odds.ways import scoring_values
from classroom.rules.game import Game


def scores(game: Game) -> list[int]:
    """Scores to add in the head, in an order that is harder than sorting them."""
    values = scoring_values(game)
    return [values[place % len(values)] for place in (2, 1, 0, 1, 2, 0)]


def warm_up(game: Game) -> list[str]:
    return [f"A team scores {', '.join(map(str, scores(game)))}.", "What is its total?"]


def your_turn(game: Game) -> list[str]:
    return [
        f"Play one {game.period_word} with your partner.",
        "Each of you keeps both totals.",
        "Do you agree? Check by counting each kind of score.",
        "Then start your worksheet.",
    ]


def _added_up(game: Game) -> list[str]:
    points = scores(game)
    counts = Counter(sorted(points))
    return [
        f"{plus(points)} = {sum(points)}.",
        f"One at a time: {', '.join(map(str, accumulate(points)))}.",
        f"By kind: {plus(f'{n} × {v}' for v, n in counts.items())} = {sum(points)}.",
    ]


WARM_UP = Worked("Warm-up", _added_up)

PROMPTS = {"warm-up": warm_up, "your-turn": your_turn}
WORKED = (WARM_UP,)
