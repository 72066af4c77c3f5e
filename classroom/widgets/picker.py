"""Choosing a game and its variations, house rules included."""

from collections.abc import Callable
from os import PathLike

import ipywidgets as w

from classroom.errors import ClassroomError
from classroom.rules.game import Game
from classroom.rules.reader import BUILT_IN, house_rules, load_game, with_variations
from classroom.widgets.kit import Panel, row
from classroom.widgets.news import RULES_CHANGED

GameLike = Game | str | PathLike[str]


def as_game(game: GameLike) -> Game:
    return game if isinstance(game, Game) else load_game(game)


def game_choices() -> list[tuple[str, object]]:
    """For a menu: each game's label, and its name or path."""
    built_in = ((load_game(name).name, name) for name in BUILT_IN)
    return [*built_in, *((f"House rules: {path.stem}", path) for path in house_rules())]


class GamePicker(Panel):
    """`game` is always a playable game: a faulty choice gets a message and is put back."""

    def __init__(self, game: Game, on_change: Callable[[Game], object] = lambda game: None) -> None:
        super().__init__()
        self.game, self._on_change = game, on_change
        self._source: object = game.recipe.built_in or with_variations(game)
        self._menu = self.dropdown("Game", self._choices(), self._pick_game)
        self._ticks = row()
        self._boxes: dict[str, w.Checkbox] = {}
        self.lay_out(row(self._menu, self._ticks))
        self.refresh()
        RULES_CHANGED.listen(self.refresh)

    def refresh(self) -> None:
        """Look again at the rules files, which the teacher may have just saved."""
        self.guarded(self._follow_files)()

    def set(self, game: Game) -> None:
        """Show a game that was chosen elsewhere."""
        self.game, self._source = game, game.recipe.built_in or with_variations(game)
        self.refresh()

    def _follow_files(self) -> None:
        self._show()
        if self._source in house_rules():
            saved = as_game(self._menu.value)
            if saved.recipe.text != self.game.recipe.text:
                self._change(self._source, lambda: saved)

    def _choices(self) -> list[tuple[str, object]]:
        choices = game_choices()
        if all(source != self._source for _, source in choices):
            choices.append((self.game.name, self._source))
        return choices

    def _show(self) -> None:
        self._menu.options = self._choices()
        self._menu.value = self._source
        if list(self._boxes) != list(self.game.offers):
            self._boxes = {
                name: self.checkbox(name, self._pick_variations) for name in self.game.offers
            }
            self._ticks.children = list(self._boxes.values())
        for name, box in self._boxes.items():
            box.value, box.tooltip = name in self.game.recipe.variations, self.game.offers[name]

    def _pick_game(self) -> None:
        self._change(self._menu.value, lambda: as_game(self._menu.value))

    def _pick_variations(self) -> None:
        ticked = [name for name, box in self._boxes.items() if box.value]
        self._change(self._source, lambda: with_variations(self.game, *ticked))

    def _change(self, source: object, load: Callable[[], Game]) -> None:
        try:
            game = load()
            self._on_change(game)
        except ClassroomError:
            self._show()
            raise
        self.game, self._source = game, source
        self._show()
