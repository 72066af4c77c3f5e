"""Closing what is replaced. ipywidgets keeps every widget alive until it is closed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import ipywidgets as w

Closers = list[Callable[[], object]]
_closers: ContextVar[Closers | None] = ContextVar("closers", default=None)
_ALWAYS = object()


def current_owner() -> Closers | None:
    return _closers.get()


@contextmanager
def owned_by(owner: Closers | None) -> Iterator[None]:
    before = _closers.set(owner)
    try:
        yield
    finally:
        _closers.reset(before)


def on_close(closer: Callable[[], object]) -> None:
    """Call this when the slot that is being filled is next emptied."""
    if (owner := current_owner()) is not None:
        owner.append(closer)


w.Widget.on_widget_constructed(lambda widget: on_close(widget.close))


class Slot:
    """A box whose contents can be replaced, which closes every widget made for the old ones."""

    def __init__(self, view: Any) -> None:
        self.view = view
        self._owned: Closers = []
        self._made_from: object = _ALWAYS
        on_close(lambda: _close(self._owned))

    def fill(self, make: Callable[[], Sequence[Any]], unless_same: object = _ALWAYS) -> None:
        """Replace the contents with `make()`, unless `unless_same` is the same as last time."""
        if unless_same is not _ALWAYS and unless_same == self._made_from:
            return
        spent: Closers = []  # the new contents, until they are safely made
        try:
            with owned_by(spent):
                children = make()
            self.view.children, self._made_from = children, unless_same
            self._owned, spent = spent, self._owned
        finally:
            _close(spent)

    def empty(self, unless_same: object) -> None:
        """Close the contents, unless they were made from this."""
        if unless_same != self._made_from:
            self.fill(list)


def _close(owned: Closers) -> None:
    while owned:
        owned.pop()()
