"""The buttons that steer a live class. The projector and the teacher's own view both have them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from classroom.school.live.leading import LiveClass
from classroom.widgets.elements import Widget, highlight, row, show
from classroom.widgets.panel import Panel

_SHEETS = "Practice", "Worksheet"


class LiveControls:
    """Each button does what its label says, even if another window has just done the same."""

    def __init__(self, panel: Panel, live: LiveClass) -> None:
        self._live, self._presses = live, dict[Widget, Callable[[], object]]()

        def button() -> Widget:
            made = panel.button("", lambda: self._presses[made]())
            return made

        self._pause, self._names, self._stop = button(), button(), button()
        self._sheets = {title: button() for title in _SHEETS}
        self.view = row(self._pause, *self._sheets.values(), self._names, self._stop)

    def draw(self) -> None:
        session = self._live.session
        paused, named = session.paused, session.named
        self._set(self._pause, "Carry on" if paused else "Pause devices", paused, paused=not paused)
        self._set(self._names, "Hide names" if named else "Show names", named, named=not named)
        latest = {it.title: it.id for it in session.tasks.values() if it.id in session.sheets}
        for title, button in self._sheets.items():
            is_open = session.sheet == latest.get(title)
            label = f"{'Close' if is_open else 'Open'} the {title.lower()}"
            self._set(button, label, is_open, sheet="" if is_open else latest.get(title, ""))
            show(button, title in latest)
        self._stop.description, self._presses[self._stop] = "Stop the live class", self._live.stop
        show(self.view, self._live.is_running)

    def _set(self, button: Widget, label: str, chosen: bool, **change: Any) -> None:
        button.description = label
        highlight(button, chosen)
        self._presses[button] = partial(self._live.change, partial(replace, **change))
