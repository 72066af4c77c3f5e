"""A text area that another window may be typing in too."""

import time
from difflib import SequenceMatcher

from classroom.widgets.kit import Widget

_IN_FLIGHT = 1  # second within which a key may have been pressed before our text arrived


class SharedText:
    """It remembers what each edit was made from, which is what a merge needs."""

    def __init__(self, box: Widget) -> None:
        self.box = box
        self._sent = self._shown = box.value
        self._shown_at = 0.0

    def edit(self) -> tuple[str, str]:
        """What the box held, and what the user has just made of it."""
        seen, typed = self._shown, self.box.value
        crossed = time.monotonic() - self._shown_at < _IN_FLIGHT and typed != self._sent
        if crossed and _distance(self._sent, typed) < _distance(seen, typed):
            seen = self._sent
        self._sent = self._shown = typed
        return seen, typed

    def show(self, text: str) -> None:
        if text != self._shown:
            self.box.value = self._shown = text
            self._shown_at = time.monotonic()


def _distance(one: str, other: str) -> int:
    same = sum(block.size for block in SequenceMatcher(None, one, other).get_matching_blocks())
    return len(one) + len(other) - 2 * same
