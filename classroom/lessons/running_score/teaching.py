"""What the teacher puts to the class, and the answers that wait for Reveal."""

from collections import Counter
from itertools import accumulate

from classroom.exercises.course import Worked
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.working import plus
from classroom.figures.figures import Table
from classroom.lessons.running_score.edition_1 import find_the_slip
from classroom.odds.ways import scoring_values
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import listed


def scores(game: Game) -> list[int]:
    """Scores to add in the head, in an order that is harder than sorting them."""
    values = scoring_values(game)
    return [values[place % len(values)] for place in (2, 1, 0, 1, 2, 0)]


def words(_game: Game) -> list[str]:
    return [
        "Running total: the score so far.",
        "Pairs that make ten: such as 7 and 3. Add them first.",
        "Bridge through ten: hop to the next ten, then hop the rest.",
    ]


def slip_question(game: Game, code: str = "board") -> Question:
    return find_the_slip(QuestionContext(game, 2, code, SeededRandom(code)))


def a_slip(game: Game) -> list[str]:
    """For a room with no screen."""
    question = slip_question(game)
    rows = question.figure.rows if isinstance(question.figure, Table) else ()
    written = (f"{name}: {', '.join(map(str, cells))}." for name, *cells in rows)
    return [question.text, *written, "The answer:", *question.working]


def method(_game: Game) -> list[str]:
    return ["Look for pairs that make ten.", "Bridge through ten.", "Check by counting each kind."]


def warm_up(game: Game) -> list[str]:
    return [f"A team scores {', '.join(map(str, scores(game)))}.", "What is its total?"]


def your_turn(game: Game) -> list[str]:
    return [
        f"Play one {game.period_word} with your partner.",
        "Write down each score, and the new total.",
        "Do you agree? Check by counting each kind of score.",
    ]


def _added_up(game: Game) -> list[str]:
    points = scores(game)
    counts = Counter(sorted(points))
    pairs = {it: min(counts[it], counts[10 - it]) for it in counts if it < 5} | {5: counts[5] // 2}
    tens = [f"{it} + {10 - it}" for it, times in pairs.items() for _ in range(times)]
    return [
        f"{plus(points)} = {sum(points)}.",
        *[f"Pairs that make ten: {listed(tens)}."] * bool(tens),
        f"One at a time: {', '.join(map(str, accumulate(points)))}.",
        f"By kind: {plus(f'{n} × {v}' for v, n in counts.items())} = {sum(points)}.",
    ]


WARM_UP = Worked("Warm-up", _added_up)

PROMPTS = {"warm-up": warm_up, "your-turn": your_turn, "slip": a_slip, "method": method}
WORKED = (WARM_UP,)
