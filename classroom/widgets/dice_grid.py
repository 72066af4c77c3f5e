"""The 36 ways that two dice can fall, lit by total or by a line of the chart."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from classroom.exercises.questions.working import equals
from classroom.figures.dice import grid
from classroom.figures.markup import paragraphs
from classroom.figures.stills import Still
from classroom.rules.game import Faces, Game, every_throw
from classroom.rules.wording.words import counted, throws_name
from classroom.store.tab_state import TabState
from classroom.widgets.elements import column, highlight, html, row, show
from classroom.widgets.panel import Panel
from classroom.widgets.reveal import Reveal

_THROWS = every_throw(2)


class DiceGrid(Panel):
    """The class counts the lit squares first. With `counts`, a button then gives the fraction."""

    def __init__(
        self, game: Game, notes: TabState, *, counts: bool = True, on_slides: Sequence[str] = ()
    ) -> None:
        """`on_slides` names the buttons whose squares its slides show."""
        super().__init__()
        self._on_slides = on_slides
        self._grid, self._words = html(css="grid"), html(css="asked")
        self._notes, self._counts = notes, counts
        totals = {
            str(n): (f"A total of {n}", tuple(throw for throw in _THROWS if sum(throw) == n))
            for n in range(2, 13)
        }
        roll = game.opening
        events = {
            line.name: (f"{line.name} ({throws_name(roll, line)})", line.faces)
            for line in roll.outcomes
            if roll.dice == 2
        }
        events["Doubles"] = ("Doubles", tuple(throw for throw in _THROWS if throw[0] == throw[1]))
        self._choices: dict[str, tuple[str, tuple[Faces, ...]]] = events | totals
        self._buttons = {
            label: self.button(label, partial(self._light, label), "tab") for label in self._choices
        }
        labels = ("Reveal the fraction", "Hide the fraction")
        self._reveal = Reveal(self, notes, lambda: _chance(self._lit[1]), labels=labels)
        controls = column(
            html("<h3>Light a total</h3>"),
            row(*(self._buttons[label] for label in totals), css="small"),
            html("<h3>Light an event</h3>"),
            row(*(self._buttons[label] for label in events), css="small"),
            self._words,
            row(self._reveal.switch),
            self._reveal.answer,
        )
        self.lay_out(row(self._grid, controls, css="split"))
        self._draw()

    def stills(self, code: str) -> list[Still]:
        shown = (self._choices[it] for it in self._on_slides)
        return [Still([_how_many(name)], [grid(faces)], _chance(faces)) for name, faces in shown]

    @property
    def _lit(self) -> tuple[str, tuple[Faces, ...]]:
        return self._choices.get(self._notes.get("lit", ""), ("", ()))

    def _light(self, label: str) -> None:
        self._notes.put("lit", label)
        self._reveal.set(False)
        self._draw()

    def _draw(self) -> None:
        name, faces = self._lit
        self._grid.value = grid(faces, cell=52).svg
        self._words.value = paragraphs(name and _how_many(name))
        show(self._reveal.switch, faces and self._counts)
        for label, button in self._buttons.items():
            highlight(button, label == self._notes.get("lit", ""))


def _how_many(name: str) -> str:
    return f"{name}. How many squares are lit?"


def _chance(faces: tuple[Faces, ...]) -> list[str]:
    chance = equals(f"{len(faces)}/{len(_THROWS)}", Fraction(len(faces), len(_THROWS)))
    return [f"{counted(len(faces), 'outcome')}. Probability: {chance}."]
