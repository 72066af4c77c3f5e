"""Slow work that a page need not wait for, done while the page's own scripts start."""

import asyncio
from collections.abc import Callable

from classroom.widgets.slots import on_close

_PAUSE = 0.06  # seconds: longer than the gap between two cells
_waiting: list[Callable[[], object]] = []
_timers: list[asyncio.TimerHandle] = []


def after_the_last_cell(work: Callable[[], object]) -> None:
    """The work must make no widget, as a page that connected half-way would be missing some."""
    _waiting.append(work)
    on_close(lambda: _waiting.remove(work) if work in _waiting else None)
    not_yet()


def not_yet() -> None:
    """Another cell is running."""
    while _timers:
        _timers.pop().cancel()
    try:
        _timers.append(asyncio.get_running_loop().call_later(_PAUSE, _do_it_all))
    except RuntimeError:  # no kernel, and so no page
        _do_it_all()


def _do_it_all() -> None:
    while _waiting:
        _waiting.pop(0)()
