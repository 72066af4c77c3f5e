"""Running score: adding as a match goes on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from classroom.exercises.questions.polls import Guess
from classroom.exercises.questions.question import QuestionContext
from classroom.exercises.questions.working import plus
from classroom.figures.charts import brief_chart
from classroom.figures.emblems import counters
from classroom.lessons.running_score.edition_2 import find_the_slip
from classroom.odds.ways import scoring_values
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import (
    listed,
)
from classroom.script.blanks import Blanks
from classroom.script.common import ask
from classroom.script.screens import (
    Activity,
    Button,
    Move,
    Position,
    ScreenMaker,
    Screens,
    Slide,
    picture,
)
from classroom.script.tools import (
    ClassMatch,
)


def _scores(game: Game) -> list[int]:
    """Scores to add in the head, in an order that is harder than sorting them."""
    values = scoring_values(game)
    return [values[place % len(values)] for place in (2, 1, 0, 1, 2, 0)]


def _warm_up(game: Game, _code: str) -> Slide:
    points = _scores(game)
    counts = Counter(sorted(points))
    pairs = {it: min(counts[it], counts[10 - it]) for it in counts if it < 5} | {5: counts[5] // 2}
    tens = [f"{it} + {10 - it}" for it, times in pairs.items() for _ in range(times)]
    answer = [
        f"{plus(points)} = {sum(points)}.",
        *([f"Pairs that make ten: {listed(tens)}."] if tens else []),
        f"One at a time: {', '.join(map(str, accumulate(points)))}.",
        f"By kind: {plus(f'{n} × {v}' for v, n in counts.items())} = {sum(points)}.",
    ]
    return Slide(
        figures=[counters(points)],
        answer=answer,
        poll=Guess(0, 10 * (len(points) * max(points) // 10 + 1)),
    )


@dataclass
class Slips(Activity):
    """As many faulty scoresheets as the class wants."""

    game: Game
    code: str
    layout = "question"

    def after(self, moves: Sequence[Move]) -> Position:
        rng = SeededRandom(self.code, "slip", len(moves))
        question = find_the_slip(QuestionContext(self.game, 2, self.code, rng))
        another = Button("Another scoresheet", Move("another"))
        return Position(ask(question), controls=[[another]], topic=len(moves))


def _real_game(name: str) -> ScreenMaker:
    return lambda game, code: ClassMatch(load_game(name), code, adding=True, name=name)


SCREENS: Screens = {
    "warm-up": _warm_up,
    "match": lambda game, code: ClassMatch(game, code, turns=2 * game.turns, adding=True),
    "your-turn": lambda game, code: Slide(figures=[brief_chart(game, pictures=True)]),
    "slip": Slips,
    "method": picture(counters((7, 3, 10), "+=")),
    "rugby": _real_game("rugby"),
    "football": _real_game("football"),
}
BLANKS: Blanks = {}
