"""A text area that another window may be typing in too."""

import time
from collections.abc import Callable
from difflib import SequenceMatcher
from typing import Any

import ipywidgets as w

from classroom.widgets.panel import Panel, later

_PAUSE = 1.5  # seconds without a key, before another window's text may move the caret
_IN_FLIGHT = 0.25  # seconds within which a key that crossed our text on its way will arrive


class SharedText(w.Textarea):  # type: ignore[misc]
    """A text area whose `on_edit` gets the text before and after each edit, for merging.

    With `in_lines`, another window's text ends in an empty line, so that a key starts a new one.
    """

    def __init__(
        self,
        panel: Panel,
        on_edit: Callable[[str, str], object],
        *,
        in_lines: bool = False,
        **traits: Any,
    ) -> None:
        super().__init__(**traits)
        self._on_edit, self._in_lines = on_edit, in_lines
        self._wanted: str = self.value
        self._held: list[str] = [self.value]  # what the browser may have in it, the latest last
        self._sent_at: float | None = None  # of our last text, once Python was free to listen
        self._cancel_pause: Callable[[], object] | None = None
        self._sending = False
        self._edited = panel.guarded(self._take_edit)
        self.observe(lambda _: self._sending or self._edited(), "value")

    def show(self, text: str, *, at_once: bool = False) -> None:
        """Put this in the box, as soon as the user pauses."""
        self._wanted = text
        if at_once or not self._cancel_pause:
            self._push()

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take the browser's update, as an edit even if it equals what we have just sent."""
        crossed = sync_data.get("value") == self.value and bool(self._held[1:])
        super().set_state(sync_data)
        if crossed:
            self._edited()

    def close(self) -> None:
        if cancel := getattr(self, "_cancel_pause", None):
            cancel()
        super().close()

    def _take_edit(self) -> None:
        typed = self.value
        others = [text for text in self._possible_texts() if text != typed]
        seen = min(others, key=lambda text: _distance(text, typed), default=typed)
        self._held, self._wanted = [typed], typed
        if self._cancel_pause:
            self._cancel_pause()
        self._cancel_pause = later(_PAUSE, self._paused)
        self._on_edit(seen, typed)

    def _possible_texts(self) -> list[str]:
        arrived = self._sent_at is not None and time.monotonic() - self._sent_at > _IN_FLIGHT
        return self._held[-1:] if arrived else self._held

    def _paused(self) -> None:
        self._cancel_pause = None
        self._push()

    def _push(self) -> None:
        text = self._wanted
        if self._in_lines and _last_line(text) not in ("", _last_line(self.value)):
            text += "\n"
        if text == self.value:
            return
        self._held, self._sent_at = [*self._possible_texts(), text], None
        # Sent as another browser's change, which this one drops if it has keys on their way to us.
        self._sending = True
        try:
            super().set_state({"value": text})
        finally:
            self._sending = False
        if not later(0, self._note_sent):
            self._note_sent()

    def _note_sent(self) -> None:
        self._sent_at = time.monotonic()


def _last_line(text: str) -> str:
    return text.rpartition("\n")[2]


def _distance(before: str, after: str) -> tuple[int, int]:
    """The letters changed and the letters cut, as a sort key that prefers typing to deleting."""
    same = sum(block.size for block in SequenceMatcher(None, before, after).get_matching_blocks())
    return len(before) + len(after) - 2 * same, len(before) - same
