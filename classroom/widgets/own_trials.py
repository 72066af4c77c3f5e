"""A pupil's own experiment, drawn without matplotlib."""

from collections import Counter
from functools import partial

from classroom.exercises.questions.sample_turns import roll_turn
from classroom.figures.markup import paragraphs
from classroom.figures.numbers import bars
from classroom.odds.paths import turn_points
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.codes import fresh_code
from classroom.rules.wording.words import counted
from classroom.widgets.elements import again, html, row
from classroom.widgets.panel import Panel

_MOST_BARS = 10


class OwnTrials(Panel):
    """The pupil's own experiment. It shows no exact chance, since the sheet asks for those."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._rng, self._bars = game, SeededRandom(fresh_code()), html()
        self._points: Counter[int] = Counter()
        self._hits = 0
        buttons = [
            again(self.button(f"+{n:,}", partial(self._roll, n), "main"))
            for n in (1, 10, 100, 1000)
        ]
        self.lay_out(row(*buttons, self.button("Start again", self._clear)), self._bars)
        self._roll(0)

    def _clear(self) -> None:
        self._points, self._hits = Counter(), 0
        self._roll(0)

    def _roll(self, turns: int) -> None:
        game = self._game
        for turn in (roll_turn(game, self._rng) for _ in range(turns)):
            self._points[turn.points] += 1
            if turn.count(game.main):
                self._hits += 1
        rolled = counted(self._points.total(), game.turn_word)
        self._bars.value = paragraphs(f"{counted(self._hits, game.main)} in {rolled}.")
        if len(possible := turn_points(game)) <= _MOST_BARS:
            self._bars.value += bars({counted(n, "point"): self._points[n] for n in possible}).svg
