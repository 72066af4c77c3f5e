"""Guess where each event goes on the scale, then let the dice move it."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from classroom.figures.scale import scale
from classroom.lessons.how_likely.events import match_events
from classroom.odds.distribution import decimal
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.script.screens import (
    START_AGAIN,
    Activity,
    Button,
    Control,
    Move,
    Position,
    Slide,
    next_stop,
    roll_buttons,
)

STEPS = 10
_CLICKED = (10, 100)  # trials of every event that the clicker stops at


class Placing(Activity):
    """Guesses point down at the line, and results point up at it."""

    css = "wide"

    def __init__(self, game: Game, code: str, *, guess: bool = True, test: bool = True) -> None:
        self._events, self._code, self._guess, self._test = match_events(game), code, guess, test
        self._hits = cache(self._try)
        self.shared = f"scale {game.source.digest}"

    def after(self, moves: Sequence[Move]) -> Position:
        letters, chosen = [*self._events], "A"
        guesses: dict[str, Fraction] = {}
        hits, done = Counter[str](), Counter[str]()
        for press, (name, value) in enumerate(moves):
            if name == "event":
                chosen = letters[value]
            elif name == "clear":
                hits[chosen] = done[chosen] = 0
            elif name.startswith("guess"):
                guesses[chosen] = Fraction(value, STEPS)
                if name == "guess and go on":
                    chosen = next((it for it in letters if it not in guesses), "A")
            else:
                for letter in letters if name == "top up" else [chosen]:
                    more = max(0, value - done[letter]) if name == "top up" else value
                    hits[letter] += self._hits(letter, more, press)
                    done[letter] += more
        stop = next_stop(_CLICKED, min(done[letter] for letter in letters))
        return Position(
            self._slide(guesses, hits, +done),
            controls=self._controls(chosen),
            next_move=Move("top up", stop) if stop and self._test else None,
        )

    def _try(self, letter: str, trials: int, press: int) -> int:
        rng = SeededRandom(self._code, "placing", letter, press)
        return sum(self._events[letter].happens(rng) for _ in range(trials))

    def _controls(self, chosen: str) -> list[list[Control]]:
        tabs: list[Control] = [
            Button(f"{letter}. {event.words}", Move("event", at), chosen=letter == chosen)
            for at, (letter, event) in enumerate(self._events.items())
        ]
        guess = "guess" if self._test else "guess and go on"
        places = (Button(decimal(Fraction(it, STEPS)), Move(guess, it)) for it in range(STEPS + 1))
        return [
            tabs,
            [f"Put {chosen} at", *places] if self._guess else [],
            [f"Test {chosen}", *roll_buttons(1, 10, 100, 1000), START_AGAIN] if self._test else [],
        ]

    def _slide(self, guesses: dict[str, Fraction], hits: Counter[str], done: Counter[str]) -> Slide:
        events = [f"{letter}. {event.words}" for letter, event in self._events.items()]
        if not self._test:
            return Slide(
                figures=[scale(STEPS, guesses)], legend=events, for_plan=["; ".join(events) + "."]
            )
        found = {letter: Fraction(hits[letter], done[letter]) for letter in sorted(done)}
        results = "; ".join(f"{it}, {hits[it]:,} of {done[it]:,}" for it in found)
        words = (
            f"How often: {results}." if found else "Guesses go above the line, and results below."
        )
        return Slide([words], [scale(STEPS, guesses, below=found)], legend=events)
