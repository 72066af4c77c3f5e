"""Pieces that the teacher's desks share."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from html import escape

from classroom.exercises.marking.score import SIGNS, TONES
from classroom.exercises.questions.question import LEVEL_NAMES
from classroom.widgets.elements import Widget, column, highlight, html, row, show
from classroom.widgets.panel import Panel

LEVEL_CHOICES = [(f"{level} ({name})", level) for level, name in LEVEL_NAMES.items()]


def bullets(lines: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    return f"<ul>{items}</ul>" if items else ""


def key_to_signs() -> str:
    """The key to a table of pupils against questions, as markup."""
    signs = " ".join(
        f'<span><b class="dc-{TONES[outcome]}">{sign}</b> {outcome}</span>'
        for outcome, sign in SIGNS.items()
    )
    return f'<p class="dc-key">{signs}</p>'


def only(wanted: Widget, *among: Widget) -> None:
    for widget in among:
        show(widget, widget is wanted)


class Tabs:
    """A row of buttons, each of which shows its own page. `on_open` hears of each later one."""

    def __init__(
        self,
        panel: Panel,
        pages: Mapping[str, Widget],
        on_open: Callable[[str], object] = lambda page: None,
    ) -> None:
        self._pages, self._on_open = pages, on_open
        self.buttons = {label: panel.button(label, partial(self.open, label)) for label in pages}
        self.bar, self.body = row(*self.buttons.values()), column(*pages.values())
        self._show(next(iter(pages)))

    def open(self, wanted: str) -> None:
        self._show(wanted)
        self._on_open(wanted)

    def _show(self, wanted: str) -> None:
        only(self._pages[wanted], *self._pages.values())
        for label, button in self.buttons.items():
            highlight(button, label == wanted)


class Confirm:
    """A button that asks first. A double click cannot reach the answer.

    `warning` gives the markup of what will be lost, as it stands when the button is pressed.
    """

    def __init__(
        self,
        panel: Panel,
        label: str,
        action: Callable[[], object],
        warning: Callable[[], str] = lambda: "<p>This cannot be undone.</p>",
        yes: str = "Yes, delete it",
    ) -> None:
        def ask() -> None:
            words.value = warning()
            show(self._question, True)

        def go_ahead() -> None:
            if self._question.layout.display != "none":
                self.close()
                action()

        words = html()
        answers = row(panel.button(yes, go_ahead), panel.button("No, keep it", self.close))
        self._question = row(words, answers, css="confirm")
        self.view = row(panel.button(label, ask), self._question)
        self.close()

    def close(self) -> None:
        show(self._question, False)
