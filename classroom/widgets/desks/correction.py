"""Correcting where a class has got to."""

from collections.abc import Callable
from datetime import date

import ipywidgets as w

from classroom.exercises.course import Course
from classroom.school.week import Progress
from classroom.widgets.elements import row, show, styled
from classroom.widgets.panel import Panel

_STATES = ("Not started", "Part-way, at screen", "Done")
_MOST_SCREENS = 99


class Correction(Panel):
    """A form that sets where the class is in one lesson."""

    def __init__(
        self, course: Course, on_change: Callable[[Callable[[Progress], Progress]], object]
    ) -> None:
        super().__init__()
        self._on_change, self._progress = on_change, Progress()
        lessons = ((it.title, it.name) for it in course.in_order)
        self._lesson = self.dropdown("The lesson", lessons, self._fill)
        self._state = self.dropdown("is", _STATES, self._offer_screens)
        self._screen = w.Dropdown(description="Number", options=range(2, _MOST_SCREENS))
        buttons = self.button("Save this", self._save, "main"), self.button("Cancel", self._close)
        self.lay_out(
            styled(row(self._lesson, self._state, self._screen, *buttons), "card", "small")
        )
        self._close()

    def open(self, progress: Progress) -> None:
        self._progress = progress
        with self.quietly():
            known = progress.lesson in (name for _, name in self._lesson.options)
            self._lesson.value = progress.lesson if known else self._lesson.value
            self._fill()
        show(self.view, True)

    def _fill(self) -> None:
        name, progress = self._lesson.value, self._progress
        self._state.index = 2 if name in progress.done else int(name in progress.places)
        self._screen.value = min(max(progress.places.get(name, 2), 2), _MOST_SCREENS - 1)
        self._offer_screens()

    def _offer_screens(self) -> None:
        show(self._screen, self._state.index == 1)

    def _save(self) -> None:
        name, state = self._lesson.value, self._state.index
        screen = self._screen.value if state == 1 else 0
        day = (self._progress.done.get(name) or date.today().isoformat()) if state == 2 else ""
        self._on_change(lambda now: now.corrected(name, screen=screen, done_on=day))
        self._close()

    def _close(self) -> None:
        show(self.view, False)
