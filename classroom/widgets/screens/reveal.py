"""Answers that stay out of the page until the teacher asks for them."""

from collections.abc import Callable, Sequence

from classroom.figures.markup import paragraphs
from classroom.store.tab_state import TabState
from classroom.widgets.clicker import Clicker, Step
from classroom.widgets.elements import html, row, set_class, show
from classroom.widgets.panel import Panel


class Reveal:
    """A Reveal button, the answer that it shows, and the clicker that presses it.

    `redraw` is called at each press, and must call `draw`. `next_step` is for a screen on which
    the clicker does more than reveal.
    """

    def __init__(
        self,
        panel: Panel,
        tab: TabState,
        redraw: Callable[[], object],
        next_step: Callable[[], Step | None] | None = None,
    ) -> None:
        self._tab, self._redraw, self._offered = tab, redraw, False
        self.topic: object = 0  # what the answer is to. If that changes, it is hidden again.
        self._switch = panel.button("Reveal", self._flip, "reveal")
        self._clicker = Clicker(panel, next_step or self.step)
        self.buttons = row(self._switch, self._clicker.button, css="reveal-buttons")
        self.answer = html(css="revealed")

    @property
    def shown(self) -> bool:
        return self._tab.get("revealed", None) == self.topic

    def step(self) -> Step | None:
        """The step that reveals the answer, if one is waiting."""
        return self._flip if self._offered and not self.shown else None

    def draw(self, lines: Sequence[str], *, offered: bool = True) -> None:
        self._offered = offered
        self.answer.value = paragraphs(*lines) if self.shown else ""
        self._switch.description = "Hide" if self.shown else "Reveal"
        set_class(self._switch, "shown", self.shown)
        show(self._switch, offered)
        self._clicker.refresh()

    def _flip(self) -> None:
        self._tab.put("revealed", None if self.shown else self.topic)
        self._redraw()
