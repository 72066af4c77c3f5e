"""The chart editor: change a game, and see its exact odds change beside the original's."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from classroom.exercises.questions.design import DESIGN
from classroom.rules.files import house, limits
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.rules.wording.words import capital, plural, spoken
from classroom.store.store import Store
from classroom.store.tab_state import TabState
from classroom.widgets.editor.chart import ChartPane
from classroom.widgets.editor.design import OpenDesign
from classroom.widgets.editor.files import FilesPane
from classroom.widgets.editor.odds import NOTHING_SCORES, OddsPane, TrialPane
from classroom.widgets.elements import (
    Widget,
    again,
    column,
    highlight,
    html,
    notice,
    offer,
    row,
    show,
    styled,
)
from classroom.widgets.panel import Panel
from classroom.widgets.scoreboard import Scoreboard
from classroom.widgets.slots import Slot


class ChartEditor(Panel):
    """Edits a design, which saves itself. `owner` separates people who share a computer.

    Given no game it is the teacher's tool for house rules, and opens on rugby with no target.
    An owner with no design yet starts from that of the owner `like`, if there is one.
    """

    def __init__(
        self,
        store: Store,
        game: Game | None = None,
        owner: str = "",
        tab: TabState | None = None,
        like: str = "",
    ) -> None:
        super().__init__(store)
        tab = tab or TabState()
        design = OpenDesign(store, game or load_game("rugby"), owner, like, self._refresh, self.say)
        self.design = design
        self._panes: dict[str, Any] = {}  # each is made when it is first opened
        self._makers: dict[str, Callable[[], object]] = {
            "Chart": lambda: ChartPane(self, design),
            "Points and match": lambda: MatchPane(self, design),
            "Test": lambda: TrialPane(self, design, tab, self._odds.cover),
            "Play": lambda: PlayPane(store, design, owner),
            "Save or open": lambda: FilesPane(store, self, design, partial(self._open, "Chart")),
        }
        self._tabs = {name: self.button(name, partial(self._open, name)) for name in self._makers}
        self._undo = again(self.button("Undo", design.undo))
        self._odds = OddsPane(self, design, tab, self._refresh, aiming=game is not None)
        self._work = column(self.message, css="work")
        self.lay_out(
            row(*self._tabs.values(), styled(self._odds.cover, "last"), self._undo),
            row(self._work, self._odds.view, css="split"),
        )
        styled(self.view, "editor")
        with self.quietly():
            self._open("Chart")
        if not design.untouched:
            self.say("This is your design from last time. To start again, press Save or open.")
        self.follow(DESIGN.folder, design.catch_up)
        self.follow(house.FOLDER, self._list_games)

    def _list_games(self) -> None:
        if isinstance(pane := self._panes[self._tab], FilesPane):
            pane.list_games()

    def _open(self, tab: str) -> None:
        self._tab = tab
        if tab not in self._panes:
            self._panes[tab] = self._makers[tab]()
        for name, button in self._tabs.items():
            highlight(button, name == tab)
        self._refresh()
        self._work.children = [self._panes[tab].view, self.message]
        for widget in (self._odds.view, self._odds.cover, self._undo):  # a match has its own Undo
            show(widget, tab != "Play")

    def _refresh(self) -> None:
        self._panes[self._tab].refresh()
        self._odds.refresh()
        self._undo.disabled = not self.design.value.past


class MatchPane:
    """What each score is worth, and how long a match lasts."""

    def __init__(self, panel: Panel, design: OpenDesign) -> None:
        self._panel, self._design = panel, design
        self._prices: dict[str, Widget] = {}
        self._points = row()
        self._periods = panel.dropdown("", range(1, limits.PERIODS + 1), self._set_match)
        self._turns = panel.dropdown("", [], self._set_match)
        self._overtime = panel.checkbox(
            "A level match goes on until someone scores", self._set_match
        )
        self.view = column(
            column(html("<h3>Points</h3>"), self._points, css="card"),
            column(
                html("<h3>The match</h3>"), self._periods, self._turns, self._overtime, css="card"
            ),
        )

    def refresh(self) -> None:
        draft = self._design.draft
        for event, points in draft.points.items():
            if event not in self._prices:
                self._prices[event] = self._panel.dropdown(
                    capital(spoken(event)), range(limits.POINTS + 1), partial(self._price, event)
                )
            self._prices[event].value = points
        self._points.children = [self._prices[event] for event in draft.points]
        self._periods.description = capital(plural(draft.period_word))
        self._periods.value, self._overtime.value = draft.periods, draft.overtime
        turns = sorted({*range(1, 31), 40, 50, 60, 100, 120, draft.turns})
        offer(self._turns, [(str(number), number) for number in turns], draft.turns)
        self._turns.description = (
            f"{capital(plural(draft.turn_word))} for a team in each {draft.period_word}"
        )

    def _price(self, event: str) -> None:
        self._design.edit(self._design.draft.with_points(event, self._prices[event].value))

    def _set_match(self) -> None:
        periods, turns, overtime = self._periods.value, self._turns.value, self._overtime.value
        self._design.edit(
            replace(self._design.draft, periods=periods, turns=turns, overtime=overtime)
        )


class PlayPane:
    """A match of the design. It carries on where it was, until the design changes."""

    def __init__(self, store: Store, design: OpenDesign, owner: str) -> None:
        self._store, self._design, self._place = store, design, f"design-{owner or 'teacher'}"
        self._slot = Slot(column())
        self.view = self._slot.view

    def refresh(self) -> None:
        def board() -> list[Widget]:
            if game is None:
                return [html(notice(NOTHING_SCORES))]
            return [Scoreboard(self._store, game, self._place, teams=game.teams).view]

        game = self._design.game
        self._slot.fill(board, unless_same=[game])
