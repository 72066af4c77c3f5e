"""Saving a design as a rules file, and opening another."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count

from classroom.common.errors import ClassroomError, quoted
from classroom.exercises.questions.design import typed_name
from classroom.rules.files import limits
from classroom.rules.files.draft import NO_SCORE, DraftRoll, Line
from classroom.rules.files.house import file_for, house_rules, house_text, save_house, short_name
from classroom.rules.files.reader import BUILT_IN, read_rules
from classroom.rules.game import Game
from classroom.rules.wording.words import capital, spoken
from classroom.store.store import Store
from classroom.widgets.editor.design import OpenDesign
from classroom.widgets.editor.odds import NOTHING_SCORES
from classroom.widgets.elements import column, download_link, html, notice, offer, row, show
from classroom.widgets.panel import Panel
from classroom.widgets.picker import chosen_game, game_choices

_LONGEST_STEM = 35  # leaves room for a number in a file's name


class FilesPane:
    def __init__(
        self, store: Store, panel: Panel, design: OpenDesign, to_chart: Callable[[], None]
    ) -> None:
        self._panel, self._design, self._to_chart = panel, design, to_chart
        self._store = store
        self._in_the_way: str | None = None  # the text of a file that Save would replace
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
                css="card",
            ),
            column(
                html("<h3>Start again</h3>"),
                row(
                    panel.button("Back to the original", self._start_again),
                    panel.button("Empty chart", self._empty),
                ),
                row(
                    self._games,
                    panel.button("Open", lambda: self._open(chosen_game(store, self._games.value))),
                    panel.upload("Upload a file", self._upload),
                ),
                css="card",
            ),
        )

    @property
    def _file(self) -> str:
        return file_for(self._design.draft.name)

    @property
    def _text(self) -> str:
        """The design as a rules file. Raises ClassroomError if a scoring line has no totals."""
        draft = self._design.draft
        if self._design.game is None:
            raise ClassroomError(NOTHING_SCORES)
        for key in draft.reached(draft.opening):
            roll = draft.rolls[key]
            for line, throws in zip(roll.lines, roll.throws, strict=True):
                if not (throws or line.does_nothing):
                    raise ClassroomError(
                        f"The line {quoted(line.name)} of {roll.name} has no totals yet. "
                        "Under Chart, give it some or remove it. Then you can save."
                    )
        return self._design.game.source.text

    def refresh(self) -> None:
        self._name.value = self._design.draft.name
        try:
            self._download.value = download_link("Download", self._file, self._text.encode())
        except ClassroomError as reason:
            self._download.value = notice(str(reason))
        self._in_the_way = None
        show(self._clash, False)
        self.list_games()

    def list_games(self) -> None:
        games, chosen = game_choices(self._store), self._games.value
        offer(self._games, games, chosen if any(it == chosen for _, it in games) else BUILT_IN[0])

    def _rename(self) -> None:
        try:
            self._design.edit(replace(self._design.draft, name=typed_name(self._name.value)))
        finally:
            self._name.value = self._design.draft.name

    def _save(self, over: str | None = None) -> None:
        if not save_house(self._store, self._file, self._text, over=over):
            self._in_the_way = house_text(self._store, self._file)
            show(self._clash, True)
            raise ClassroomError(f"A different {self._file} is there. Keep both, or replace it?")
        self.refresh()
        where = f"House rules: {short_name(self._file)}"
        self._panel.say(f"Saved. In any Game menu, choose {where}.", "good")

    def _settle(self, *, keep: bool) -> None:
        """Resolve a clash of file names: replace the other file, or save under a new name."""
        if self._in_the_way is None:  # a double click's second half
            return
        if not keep:
            return self._save(over=self._in_the_way)
        draft, taken = self._design.draft, [file.casefold() for file in house_rules(self._store)]
        names = (f"{draft.name[:_LONGEST_STEM]} {number}" for number in count(2))
        free = next(it for it in names if file_for(it).casefold() not in taken)
        self._design.edit(replace(draft, name=free))
        self._save()

    def _start_again(self) -> None:
        self._design.start_again()
        self._started("This is the original chart again.")

    def _empty(self) -> None:
        draft = self._design.draft
        lines = Line(capital(spoken(draft.main)), scores=(draft.main,)), NO_SCORE
        roll = DraftRoll(draft.rolls[draft.opening].name, 2, lines).filled()
        self._design.edit(replace(draft, rolls={draft.opening: roll}))
        self._started("The chart is empty.")

    def _upload(self, chosen: list[tuple[str, bytes]]) -> None:
        name, data = chosen[0]
        self._open(read_rules(self._store.backend.decode(data[: 4 * limits.FILE_BYTES + 8]), name))

    def _open(self, game: Game) -> None:
        self._design.open(game)
        self._started(f"{game.name} is open.")

    def _started(self, news: str) -> None:
        self._to_chart()
        self._panel.say(f"{news} Undo brings back what you had.", "good")
