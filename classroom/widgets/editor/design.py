"""The design that the editor's panes share. It saves itself."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace

from classroom.exercises.questions.design import DESIGN, Design, Step, first_draft
from classroom.rules.files import limits
from classroom.rules.files.draft import Draft
from classroom.rules.game import Game
from classroom.store.files import safe_name
from classroom.store.live_record import LiveRecord
from classroom.store.store import Report, Store


class OpenDesign:
    def __init__(
        self,
        store: Store,
        game: Game,
        owner: str,
        like: str,
        on_change: Callable[[], object],
        report: Report,
    ) -> None:
        self._on_change, self._first = on_change, Step(game, first_draft(game))
        key = f"{game.fingerprint}_{safe_name(owner or 'teacher')}"
        first = Design(self._first)
        if like:
            first = LiveRecord(store, DESIGN, f"{game.fingerprint}_{like}", first, report).value
        self._record = LiveRecord(store, DESIGN, key, first, report)

    @property
    def original(self) -> Game:
        return self._record.value.now.original

    @property
    def draft(self) -> Draft:
        return self._record.value.now.draft

    @property
    def game(self) -> Game | None:
        return self._record.value.now.game

    @property
    def value(self) -> Design:
        return self._record.value

    @property
    def untouched(self) -> bool:
        return self._record.value.now == self._first

    def edit(self, draft: Draft) -> None:
        seen = self._record.value.now
        self._change(lambda design: design.edited(seen, draft))

    def aim_at(self, target: str) -> None:
        self._change(lambda design: replace(design, aim=target))

    def open(self, game: Game) -> None:
        step = Step(game, Draft.of(game) if game.source.text else first_draft(game))
        self._change(lambda design: design.become(step))

    def start_again(self) -> None:
        self._change(lambda design: design.become(self._first))

    def undo(self) -> None:
        """Undo the last change, unless another window made it and this one has not shown it."""
        seen = self._record.value.now
        self._change(lambda design: design.undone() if design.now == seen else design)

    def catch_up(self) -> None:
        if self._record.refresh():
            self._on_change()

    def _change(self, change: Callable[[Design], Design]) -> None:
        try:
            self._record.change(change)
        finally:
            self._on_change()  # which puts a control back if its change was refused


def new_key(name: str, taken: Collection[str]) -> str:
    """
    >>> new_key("Super kick!", []), new_key("Try", ["try", "try_2"]), new_key("?", [])
    ('super_kick', 'try_3', 'bonus')
    """
    stem = "_".join(re.findall(r"\w+", name.lower()))[: limits.TEXT - 5] or "bonus"
    keys = [stem, *(f"{stem}_{number}" for number in range(2, len(taken) + 2))]
    return next(key for key in keys if key not in taken)
