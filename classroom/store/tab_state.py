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
_TAB: Kind[Json] = Kind("tab", "windows", 1, lambda it: it["values"], lambda it: {"values": it})


class TabState:
    """Named JSON values for one window. With no store, they last as long as this process."""

    def __init__(self, store: Store | None = None, window: str = "") -> None:
        self._store, self._window, self._prefix = store, window, ""
        self._values = dict((store and store.read(_TAB, window)) or {})
        self._watchers: list[tuple[str, Callable[[], object]]] = []

    def within(self, *names: str) -> "TabState":
        """A view of this state under a prefix, which keeps its names apart from other screens'."""
        part = copy(self)
        part._prefix += "".join(f"{name}/" for name in names)
        return part

    def get(self, name: str, default: T) -> T:
        value: T = self._values.get(self._prefix + name, default)
        return value

    def put(self, name: str, value: Any, first: object = None) -> None:
        """Set a value, call the watchers (starting with `first`), and then save it."""
        self._values.update(note := {self._prefix + name: value})
        for prefix, redraw in sorted(self._watchers, key=lambda it: it[1] != first):
            if prefix == self._prefix:
                redraw()
        if self._store:
            with suppress(ClassroomError):  # at worst, a reload would start afresh
                self._store.update(_TAB, self._window, lambda now: (now or {}) | note)

    def watch(self, redraw: Callable[[], object]) -> Callable[[], None]:
        """Call back when a value under this prefix changes. Returns a function that stops this."""
        self._watchers.append(watcher := (self._prefix, redraw))
        return lambda: self._watchers.remove(watcher)
