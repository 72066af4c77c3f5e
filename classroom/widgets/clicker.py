"""What a presenter's clicker does on a screen before it turns the page."""

from collections.abc import Callable
from itertools import count

from classroom.widgets.panel import Panel

Step = Callable[[], object]


class Clicker:
    """A hidden button that projector.js presses. It is disabled when `next_step` gives None.

    Its label changes when a step is done. The page waits for that, so no press is lost.
    """

    def __init__(self, panel: Panel, next_step: Callable[[], Step | None]) -> None:
        self._next_step, self._presses = next_step, count(1)
        self.button = panel.button("Step", self._press, "step")

    def refresh(self) -> None:
        self.button.disabled = self._next_step() is None

    def _press(self) -> None:
        try:
            if step := self._next_step():
                step()
        finally:
            with self.button.hold_sync():
                self.refresh()
                self.button.description = f"Step {next(self._presses)}"
