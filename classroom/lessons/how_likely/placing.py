"""Guess where each event goes on the scale, then let the dice move it."""

from fractions import Fraction
from functools import partial

from classroom.figures.markup import paragraphs
from classroom.figures.scale import scale
from classroom.figures.stills import Still
from classroom.lessons.how_likely.events import match_events
from classroom.odds.distribution import decimal, decimal_text
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.codes import fresh_code
from classroom.store.tab_state import TabState
from classroom.widgets.elements import again, highlight, html, row, show
from classroom.widgets.panel import Panel

_STEPS = 10


class Placing(Panel):
    """Guesses point down at the line, and results point up at it."""

    def __init__(
        self, game: Game, notes: TabState, *, guess: bool = True, test: bool = True
    ) -> None:
        super().__init__()
        self._events, self._notes, self._luck = (
            match_events(game),
            notes,
            SeededRandom(fresh_code()),
        )
        self._test, self._scale, self._told = test, html(css="wide"), html(css="lead")
        self._tabs = {
            letter: self.button(
                f"{letter}. {event.words}", partial(notes.put, "event", letter), "tab"
            )
            for letter, event in self._events.items()
        }
        places = (
            self.button(decimal(Fraction(step, _STEPS)), partial(self._guess, step))
            for step in range(_STEPS + 1)
        )
        guessing = row(html("Put it at"), *places, css="centred")
        rolls = (
            again(self.button(f"+{n:,}", partial(self._try, n), "main")) for n in (1, 10, 100, 1000)
        )
        clear = self.button(
            "Start again", lambda: self._notes.put(f"trials {self._chosen}", (0, 0))
        )
        testing = row(html("Test it"), *rolls, clear, css="centred")
        show(guessing, guess)
        show(testing, test)
        self.lay_out(
            row(*self._tabs.values(), css="centred"), self._scale, guessing, testing, self._told
        )
        self.redraw_on_note(notes, self._draw)
        self._draw()

    def stills(self, code: str) -> list[Still]:
        events = [f"{letter}. {event.words}" for letter, event in self._events.items()]
        if not self._test:
            return [Still(["Where does each event go?", *events], [scale(_STEPS)])]
        rng, trials = SeededRandom(code, "placing"), 200
        found = {
            letter: Fraction(sum(event.happens(rng) for _ in range(trials)), trials)
            for letter, event in self._events.items()
        }
        words = [f"The computer tried each {trials} times.", *events]
        return [Still(words, [scale(_STEPS, {})], solved=[scale(_STEPS, found)])]

    @property
    def _chosen(self) -> str:
        return self._notes.get("event", "A")

    def _trials(self, letter: str) -> tuple[int, int]:
        return self._notes.get(f"trials {letter}", (0, 0))

    def _guesses(self) -> dict[str, int]:
        return self._notes.get("guesses", {})

    def _guess(self, step: int) -> None:
        self._notes.put("guesses", guesses := self._guesses() | {self._chosen: step})
        if not self._test:
            self._notes.put("event", next((it for it in self._events if it not in guesses), "A"))

    def _try(self, more: int) -> None:
        (hits, done), event = self._trials(self._chosen), self._events[self._chosen]
        hits += sum(event.happens(self._luck) for _ in range(more))
        self._notes.put(f"trials {self._chosen}", (hits, done + more))

    def _draw(self) -> None:
        guesses = {letter: Fraction(step, _STEPS) for letter, step in self._guesses().items()}
        found = {it: Fraction(*self._trials(it)) for it in self._events if self._trials(it)[1]}
        self._scale.value = scale(_STEPS, guesses, below=found if self._test else None).svg
        for letter, tab in self._tabs.items():
            highlight(tab, letter == self._chosen)
        hits, done = self._trials(self._chosen)
        if not self._test:
            told = f"Where does {self._chosen} go?"
        elif done:
            share = decimal_text(found[self._chosen], 2)
            told = (
                f"{self._chosen} happened in {hits:,} of {done:,}. To two places, that is {share}."
            )
        else:
            told = "Guesses go above the line, and results below it."
        self._told.value = paragraphs(told)
