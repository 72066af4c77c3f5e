"""A table with many boxes and buttons, as one widget. tables.js is the other half.

A widget for each of a class's 500 marks would be slow to open, and arrow keys could not move
between them.
"""

import json
from collections.abc import Callable, Mapping
from html import escape

from classroom.widgets.elements import column, html, scrolling, styled
from classroom.widgets.panel import Panel

Cells = Mapping[str, tuple[str, str]]  # each one's text and tone, by its key


class LiveTable:
    """`on_edit` gets the new text of boxes, by key. `on_pick` gets the key of a button.

    Without our own server there is no script, so `live` is false and it can only be read.
    """

    def __init__(
        self,
        panel: Panel,
        *,
        live: bool,
        on_edit: Callable[[dict[str, str]], object] = lambda edits: None,
        on_pick: Callable[[str], object] = lambda key: None,
    ) -> None:
        self._live, self._on_edit, self._on_pick = live, on_edit, on_pick
        self._table, self._state = html(), html(css="blanks")
        self._outbox = styled(panel.watch(panel.entry("Edits"), self._receive), "outbox")
        self._seen: dict[str, int] = {}  # the number of the last edit from each page
        self._cells: Cells = {}
        self.view = column(self._table, self._state, self._outbox, css="live")

    def box(self, key: str, label: str) -> str:
        """The markup of a cell to type in."""
        if not self._live:
            return self.text(key)
        traits = 'autocomplete="off" maxlength="20"'
        return f'<input data-cell="{escape(key)}" aria-label="{escape(label)}" {traits}>'

    def text(self, key: str) -> str:
        """The markup of a cell whose text changes as boxes are typed in."""
        text, tone = ("", "plain") if self._live else self._cells.get(key, ("", "plain"))
        return f'<span data-cell="{escape(key)}" data-tone="{tone}">{escape(text)}</span>'

    def button(self, key: str, label: str, about: str = "") -> str:
        if not self._live:
            return escape(label)
        name = f' aria-label="{escape(label)}: {escape(about)}"' if about else ""
        return f'<button class="dc-notes" data-pick="{escape(key)}"{name}>{escape(label)}</button>'

    def show(self, draw: Callable[[], str], label: str, cells: Cells | None = None) -> None:
        """`draw` gives the markup. If that is as it was, the box that she is in is left alone."""
        self._cells = cells or {}
        self._table.value = (markup := draw()) and scrolling(markup, label)
        self._send_state()

    def _send_state(self) -> None:
        state = json.dumps({"seen": self._seen, "cells": self._cells})
        self._state.value = f'<span data-state="{escape(state)}"></span>'

    def _receive(self) -> None:
        message = json.loads(self._outbox.value)
        seen = self._seen.get(message["page"], 0)
        new = [(key, text) for number, key, text in message["edits"] if number > seen]
        self._seen[message["page"]] = max(seen, message["edits"][-1][0])
        try:
            if edits := {key: text for key, text in new if text is not None}:
                self._on_edit(edits)
            for key in (key for key, text in new if text is None):
                self._on_pick(key)
        finally:
            self._send_state()  # which puts a box back if its edit was not saved
