"""Answers that stay out of the page until the teacher asks for them."""

from collections.abc import Callable, Sequence
from functools import partial

from classroom.exercises.course import Words, Worked
from classroom.exercises.parts import Choose
from classroom.exercises.question import Question
from classroom.pictures.markup import figure, paragraphs
from classroom.rules.game import Game
from classroom.widgets.kit import Panel, Widget, html, row
from classroom.widgets.stage import Screen
from classroom.wording.words import listed

Lines = Callable[[], Sequence[str]]


class Reveal(Panel):
    """`above` is shown from the start. `on_change` lets a plot keep its answer back too."""

    def __init__(
        self,
        lines: Lines,
        *above: Widget,
        label: str = "Reveal",
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__()
        self.shown = False
        self._lines, self._label, self._on_change = lines, label, on_change
        self.switch = self.button(label, self._flip, "reveal")
        self.answer = html(look="revealed")
        self.lay_out(*above, row(self.switch), self.answer)

    def refresh(self) -> None:
        self.answer.value = paragraphs(*self._lines()) if self.shown else ""
        self.switch.description = self._label.replace("Reveal", "Hide" if self.shown else "Reveal")

    def _flip(self) -> None:
        self.shown = not self.shown
        self.refresh()
        self._on_change()


def ask(question: Question) -> Panel:
    """A question for the whole class."""
    labels = [
        f"{part.label} {listed(part.options, 'or')}?" if isinstance(part, Choose) else part.label
        for part in question.parts
    ]
    asked = paragraphs(question.text) + figure(question.figure) + paragraphs(*labels)
    return Reveal(lambda: question.answer_lines, html(asked, "posed"))


def posed(prompt: Words, game: Game) -> Widget:
    return html(paragraphs(*prompt(game)), "posed")


def tell(prompt: Words, answer: Worked) -> Screen:
    """A screen that is only a question in words, and its answer."""
    return lambda stage: Reveal(partial(answer.lines, stage.game), posed(prompt, stage.game))
