"""What one window has on show: what is revealed, and what the computer has rolled.

A reload keeps these, and a new window starts without them. So a teacher who looks at an answer in
one window does not reveal it on the projector, or to tomorrow's class.
"""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from typing import Any, TypeVar

from classroom.common.errors import ClassroomError
from classroom.store.formats import Json, Kind
from classroom.store.store import Store

T = TypeVar("T")
_NOTES: Kind[Json] = Kind("notes", "windows", 1, lambda it: it["notes"], lambda it: {"notes": it})


class TabState:
    """Values are plain JSON. With no store, they last as long as this Python does."""

    def __init__(self, store: Store | None = None, window: str = "") -> None:
        self._store, self._window, self._prefix = store, window, ""
        self._values = dict((store and store.read(_NOTES, window)) or {})
        self._watchers: list[tuple[str, Callable[[], object]]] = []

    def within(self, *names: str) -> "TabState":
        """The same notes, under a heading that keeps them from other screens'."""
        part = copy(self)
        part._prefix += "".join(f"{name}/" for name in names)
        return part

    def get(self, name: str, default: T) -> T:
        value: T = self._values.get(self._prefix + name, default)
        return value

    def put(self, name: str, value: Any, first: object = None) -> None:
        """Watchers draw before the saving, and the one that is on show can ask to be `first`."""
        self._values.update(note := {self._prefix + name: value})
        for prefix, redraw in sorted(self._watchers, key=lambda it: it[1] != first):
            if prefix == self._prefix:
                redraw()
        if self._store:
            with suppress(ClassroomError):  # at worst, a reload would start afresh
                self._store.update(_NOTES, self._window, lambda now: (now or {}) | note)

    def watch(self, redraw: Callable[[], object]) -> Callable[[], None]:
        """Call back when a note under this heading changes. Gives the way to stop."""
        self._watchers.append(watcher := (self._prefix, redraw))
        return lambda: self._watchers.remove(watcher)
