"""An activity in which the computer's trials are tallied into a diagram."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from classroom.rules.seeded_random import SeededRandom
from classroom.script.screens import (
    START_AGAIN,
    Activity,
    Move,
    Position,
    Slide,
    next_stop,
    roll_buttons,
    since,
)


@dataclass
class Tallying(Activity):
    """`trial` rolls the dice once, and `slide` shows how often each of its results has come."""

    code: str
    trial: Callable[[SeededRandom], Hashable]
    slide: Callable[[Counter[Any]], Slide]
    stops: Sequence[int]  # the numbers of trials that the clicker stops at
    layout = "question"

    def __post_init__(self) -> None:
        self._rolled = cache(self._roll)

    def _roll(self, press: int, trials: int) -> Counter[Hashable]:
        rng = SeededRandom(self.code, "tallying", press)
        return Counter(self.trial(rng) for _ in range(trials))

    def after(self, moves: Sequence[Move]) -> Position:
        rolled = (self._rolled(press, move.value) for press, move in since("clear", moves))
        tally = sum(rolled, Counter[Hashable]())
        stop = next_stop(self.stops, tally.total())
        return Position(
            self.slide(tally),
            controls=[[*roll_buttons(1, 10, 100), START_AGAIN]],
            next_move=Move("roll", stop - tally.total()) if stop else None,
            answer_due=stop is None,
        )
