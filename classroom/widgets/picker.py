"""Choosing a game and its variations, house rules included."""

from collections.abc import Callable
from contextlib import suppress

import ipywidgets as w

from classroom.common.errors import ClassroomError
from classroom.rules.files import house
from classroom.rules.files.reader import BUILT_IN, load_game, with_variations
from classroom.rules.game import Game, Source
from classroom.store.store import Store
from classroom.widgets.elements import offer, row, show
from classroom.widgets.panel import Panel
from classroom.widgets.slots import Slot


def game_choices(store: Store) -> list[tuple[str, object]]:
    """For a menu: each game's label, and its own name or its file's."""
    built_in = ((load_game(name).name, name) for name in BUILT_IN)
    files = house.house_rules(store)
    return [*built_in, *((f"House rules: {house.short_name(file)}", file) for file in files)]


def chosen_game(store: Store, choice: str | Game) -> Game:
    if isinstance(choice, Game):
        return choice
    return load_game(choice) if choice in BUILT_IN else house.load_house(store, choice)


class GamePicker(Panel):
    """Chooses a game and its variations. A faulty choice gets a message and is put back.

    Apart from the game that it is given, it offers only games and variations that `suits` accepts.
    When the chosen house rules are saved again it calls `on_saved`, or else `on_change`.
    """

    def __init__(
        self,
        store: Store,
        game: Game,
        on_change: Callable[[Game], object] = lambda game: None,
        suits: Callable[[Game], object] = lambda game: True,
        on_saved: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(store)
        self._store, self._on_change, self._suits = store, on_change, suits
        self._on_saved = on_saved or (lambda: on_change(self._game))
        # Rules that a program passes in are not to be mistaken for a file of the same name.
        self._from_elsewhere = "" if house.file_holding(store, game) else game.source.text
        self._stored: Source | None = None  # the rules that `keep_up_with` was last given
        self._menu = self.dropdown("Game", [], self._pick_game)
        self._ticks = Slot(row())
        self._boxes: dict[str, w.Checkbox] = {}
        self.lay_out(row(self._menu, self._ticks.view))
        self.set(game)
        self.follow(house.FOLDER, self._follow_files)

    @property
    def game(self) -> Game:
        """The chosen game, as its file has it now. While that is faulty, as it last was."""
        with suppress(ClassroomError):
            return self._latest(self._game)
        return self._game

    def set(self, game: Game) -> None:
        """Show a game that was chosen elsewhere."""
        try:
            self._game = game = self._latest(game)
        except ClassroomError as error:
            self._game = game
            self.say(f"{error} Until that is put right, the rules stay as they were.")
        file = house.file_holding(self._store, game)
        self._choice = game.source.built_in or file or with_variations(game)
        with self.quietly():
            self._show()

    def keep_up_with(self, stored: Game) -> None:
        """Show a stored record's game, if that has changed since the last call."""
        if stored.source != self._stored:
            self._stored = stored.source
            self.set(stored)

    def _latest(self, game: Game) -> Game:
        return game if game.source.text == self._from_elsewhere else house.latest(self._store, game)

    def _follow_files(self) -> None:
        """Reload the menu and the chosen game after a change in the rules folder."""
        before = self._game
        self.set(before)
        if self._game.source != before.source:
            self.say("")
            self._on_saved()

    def _show(self) -> None:
        choices = [
            (label, choice)
            for label, choice in game_choices(self._store)
            if choice == self._choice or self._is_offered(chosen_game, self._store, choice)
        ]
        if all(choice != self._choice for _, choice in choices):
            choices.append((self._game.name, self._choice))
        offer(self._menu, choices, self._choice)
        self._ticks.fill(self._make_boxes, unless_same=list(self._game.offers))
        for name, box in self._boxes.items():
            box.value, box.tooltip = name in self._game.source.variations, self._game.offers[name]
            show(box, box.value or self._is_offered(with_variations, self._game, name))

    def _is_offered(self, load: Callable[..., Game], *arguments: object) -> bool:
        try:
            return bool(self._suits(load(*arguments)))
        except ClassroomError:  # so that choosing it gives the reason
            return True

    def _make_boxes(self) -> list[w.Checkbox]:
        self._boxes = {it: self.checkbox(it, self._pick_variations) for it in self._game.offers}
        return list(self._boxes.values())

    def _pick_game(self) -> None:
        self._change(self._menu.value, lambda: chosen_game(self._store, self._menu.value))

    def _pick_variations(self) -> None:
        ticked = [name for name, box in self._boxes.items() if box.value]
        self._change(self._choice, lambda: with_variations(self._game, *ticked))

    def _change(self, choice: str | Game, load: Callable[[], Game]) -> None:
        before = self._game, self._choice
        try:
            self._game, self._choice = self._latest(load()), choice
            self._on_change(self._game)
        except ClassroomError:
            self._game, self._choice = before
            raise
        finally:
            self._show()
