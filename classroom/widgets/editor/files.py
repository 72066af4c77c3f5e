"""Saving a design as a rules file, and opening another."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from classroom import files
from classroom.errors import ClassroomError
from classroom.rules import limits
from classroom.rules.draft import NO_SCORE, DraftRoll, Line
from classroom.rules.game import Game
from classroom.rules.reader import BUILT_IN, load_game, read_rules
from classroom.rules.words import capital, spoken
from classroom.widgets.editor.design import Design, first_draft, typed_name
from classroom.widgets.editor.line import offer
from classroom.widgets.editor.odds import NOTHING_SCORES
from classroom.widgets.kit import Panel, column, download_link, html, row, show
from classroom.widgets.news import RULES_CHANGED
from classroom.widgets.picker import game_choices


class FilesPane:
    def __init__(self, panel: Panel, design: Design, to_chart: Callable[[], None]) -> None:
        self._panel, self._design, self._to_chart = panel, design, to_chart
        self._name = panel.watch(panel.entry("Name of your game"), self._rename)
        self._download = html()
        self._clash = row(
            panel.button("Keep both", lambda: self._settle(keep=True)),
            panel.button("Replace it", lambda: self._settle(keep=False)),
        )
        self._games = panel.dropdown("Game", [], lambda: None)
        self.view = column(
            column(
                html("<h3>Keep your game</h3>"),
                self._name,
                row(panel.button("Save", self._save, "main"), self._download),
                self._clash,
                look="card",
            ),
            column(
                html("<h3>Start again</h3>"),
                row(
                    panel.button("Back to the original", self._start_again),
                    panel.button("Empty chart", self._empty),
                ),
                row(
                    self._games,
                    panel.button("Open", lambda: self._open(load_game(self._games.value))),
                    panel.upload("Upload a file", self._upload),
                ),
                look="card",
            ),
        )

    @property
    def _path(self) -> Path:
        return files.home() / "rules" / f"{files.safe_name(self._design.draft.name)}.toml"

    @property
    def _data(self) -> bytes:
        if self._design.game is None:
            raise ClassroomError(NOTHING_SCORES)
        return self._design.game.recipe.text.encode()

    def refresh(self) -> None:
        self._name.value = self._design.draft.name
        self._download.value = (
            download_link("Download", self._path.name, self._data) if self._design.game else ""
        )
        show(self._clash, False)
        games, chosen = game_choices(), self._games.value
        offer(self._games, games, chosen if any(it == chosen for _, it in games) else BUILT_IN[0])

    def _rename(self) -> None:
        try:
            self._design.edit(replace(self._design.draft, name=typed_name(self._name.value)))
        finally:
            self._name.value = self._design.draft.name

    def _save(self) -> None:
        path, data = self._path, self._data
        if not path.exists():
            files.save(path, data)
        elif path.stat().st_size != len(data) or files.read_bytes(path, len(data)) != data:
            show(self._clash, True)
            raise ClassroomError(f"A different {path.name} is there. Keep both, or replace it?")
        self._saved(path)

    def _settle(self, *, keep: bool) -> None:
        if self._clash.layout.display != "none":  # or else this is a double click's second half
            path = files.unused(self._path) if keep else self._path
            files.save(path, self._data, replace=not keep)
            self._saved(path)

    def _saved(self, path: Path) -> None:
        self.refresh()
        RULES_CHANGED.announce()
        self._panel.say(f"Saved. In any Game menu, choose House rules: {path.stem}.", "good")

    def _start_again(self) -> None:
        self._design.edit(first_draft(self._design.original))
        self._started("This is the original chart again.")

    def _empty(self) -> None:
        draft = self._design.draft
        lines = Line(capital(spoken(draft.main)), scores=(draft.main,)), NO_SCORE
        roll = DraftRoll(draft.rolls[draft.opening].name, 2, lines).filled()
        self._design.edit(replace(draft, rolls={draft.opening: roll}))
        self._started("The chart is empty.")

    def _upload(self, chosen: list[tuple[str, bytes]]) -> None:
        name, data = chosen[0]
        self._open(read_rules(files.decode(data[: 4 * limits.FILE_BYTES + 8]), name))

    def _open(self, game: Game) -> None:
        self._design.open(game)
        self._started(f"{game.name} is open.")

    def _started(self, news: str) -> None:
        self._to_chart()
        self._panel.say(f"{news} Undo brings back what you had.", "good")
