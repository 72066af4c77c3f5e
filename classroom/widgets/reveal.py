"""Answers that stay out of the page until the teacher asks for them."""

from collections.abc import Callable, Sequence

from classroom.figures.markup import paragraphs
from classroom.store.tab_state import TabState
from classroom.widgets.elements import html, set_class, show
from classroom.widgets.panel import Panel

Lines = Callable[[], Sequence[str]]


class Reveal:
    """A switch, and the answer that it shows. With no `lines` there is nothing to reveal yet.

    `on_change` lets a plot keep its answer back too.
    """

    def __init__(
        self,
        panel: Panel,
        notes: TabState,
        lines: Lines | None,
        on_change: Callable[[], object] = lambda: None,
        labels: tuple[str, str] = ("Reveal", "Hide"),
    ) -> None:
        self._notes, self._lines, self._labels, self._on_change = notes, lines, labels, on_change
        self.switch = panel.button("", lambda: self.set(not self.shown), "reveal")
        self.answer = html(css="revealed")
        show(self.switch, lines)
        self.refresh()

    @property
    def shown(self) -> bool:
        return self._notes.get(self._labels[0], False)

    @property
    def lines(self) -> Sequence[str]:
        return self._lines() if self._lines else ()

    @property
    def offered(self) -> bool:
        return self._lines is not None

    def set(self, shown: bool) -> None:
        self._notes.put(self._labels[0], shown)
        self.refresh()
        self._on_change()

    def refresh(self) -> None:
        self.answer.value = paragraphs(*self.lines) if self.shown else ""
        self.switch.description = self._labels[self.shown]
        set_class(self.switch, "shown", self.shown)
