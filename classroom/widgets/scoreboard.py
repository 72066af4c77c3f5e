"""The match widget."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from classroom.common.errors import ClassroomError
from classroom.figures.charts import scoresheet
from classroom.figures.markup import figure
from classroom.odds.winning import best_play, can_look_ahead
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.rules.match import OVERTIME_DIE, Choice, Match, Toss
from classroom.rules.wording.codes import read_code
from classroom.rules.wording.real_dice import play_typed
from classroom.school.league.boards import MATCH, Board, Play, match_key, read_name
from classroom.store.live_record import LiveRecord
from classroom.store.store import Store
from classroom.store.tab_state import TabState
from classroom.widgets import match_view
from classroom.widgets.clicker import Clicker, Step
from classroom.widgets.elements import (
    Widget,
    again,
    column,
    html,
    notice,
    row,
    set_class,
    show,
    styled,
)
from classroom.widgets.panel import Panel
from classroom.widgets.picker import GamePicker
from classroom.widgets.slots import Slot

_OLD_RULES = (
    "These house rules have changed. This match keeps the old ones until you press New match."
)


class Scoreboard(Panel):
    """Plays a match, and saves it under the name `place` for each game that it is opened with.

    With `teams` it plays one fixture. `on_move` hears of this window's presses: the match before,
    and the match after. Without `any_game`, it plays only the game that it is given.
    `code` is for its first match. `next_press` says what a clicker does to a match, if anything.
    """

    def __init__(
        self,
        store: Store,
        game: Game | None,
        place: str = "scoreboard",
        *,
        teams: Sequence[str] = (),
        kickers: Sequence[str] = ("", ""),
        on_move: Callable[[Match, Match], object] = lambda before, after: None,
        tab: TabState | None = None,
        any_game: bool = True,
        adding: bool = False,
        chances: bool = False,
        code: str = "",
        next_press: Callable[[Match], Callable[[Play], Play] | None] = lambda match: None,
    ) -> None:
        super().__init__(store)
        self._sides: dict[str, Any] = {}  # a league fixture's teams and kickers
        if teams:
            self._sides = {"teams": tuple(teams), "kickers": tuple(kickers)}
        self._on_move, self._adding, self._any_game = on_move, adding, any_game and not teams
        self._tab, self._next_press = tab or TabState(), next_press
        self._clicker = Clicker(self, self._next_step)
        key = match_key(store, place, game) if game else f"{place}-any"
        self._record = LiveRecord(
            store, MATCH, key, self._first_board(store, game, place, code), self.say
        )
        self._banner, self._field, self._throw = html(), html(), html()
        self._charts, self._history = html(css="charts"), html(css="record")
        self._chances = html(css="winning")
        beside = column(self._charts, self._history, css="card")
        self._pitch = column(self._chances, self._field, row(self._controls(), beside, css="split"))
        self._picker = GamePicker(
            store, game or load_game("rugby"), self._restart, on_saved=self._follow_rules
        )
        self._old_rules = html()
        self._set_up = self._settings(chances=chances and can_look_ahead(self.match.game))
        self.lay_out(
            self._banner,
            self._old_rules,
            self.message,
            self._pitch,
            self._set_up,
            self._clicker.button,
        )
        styled(self.view, "scoreboard")
        self._open_settings(False)
        self._follow_rules()
        self.redraw_on_change(self._record, self._draw)

    @property
    def match(self) -> Match:
        return self._record.value.match

    @property
    def _play(self) -> Play:
        return replace(self._record.value.play, **self._sides)

    @property
    def _next_game(self) -> Game:
        """The rules for a new match. A league's fixture has the league's."""
        return self.match.game if self._sides else self._picker.game

    def _follow_rules(self) -> None:
        """A match that has not begun takes its rules from their file as it is now."""
        self._picker.keep_up_with(self.match.game)
        seen, game = self.match.game, self._next_game
        if game.source != seen.source:
            self._record.change(
                lambda it: it.under_new_rules(game) if it.match.game == seen else it
            )
        with self.quietly():
            self._draw()

    def _first_board(self, store: Store, game: Game | None, place: str, code: str) -> Board:
        """A new board, or the match that release 1.0 saved here if it is of this game."""
        new = Board.new(game or load_game("rugby"), code)
        old = LiveRecord(store, MATCH, place, new, self.say).value
        if game in (None, old.match.game):
            return old
        return replace(new, earlier=(old.play,)) if self._any_game else new

    def _controls(self) -> Widget:
        self._roll = again(self.button("Roll", partial(self._move, Play.rolled), "main"))
        self._toss = self.button("Toss the coin", partial(self._move, _tossed))
        self._choices = Slot(row())
        self._reveal = self.button("Reveal the totals", self._flip_totals)
        self._undo = again(self.button("Undo", self._go_back))
        self._skip = self.button("Play to the break", partial(self._move, Play.to_break))
        self._typed = self.entry("Real dice", self._take_dice, placeholder="such as 3 4")
        new = self.button("New match", lambda: self._restart(self._next_game))
        others = (
            self._undo,
            self._skip,
            *([] if self._sides else [new]),
            self.button("Teams and rules", partial(self._open_settings, True)),
        )
        return column(
            self._throw,
            row(styled(self._roll, "big"), self._toss, self._choices.view, self._reveal),
            row(*others, css="small"),
            row(self._typed, self.button("Use these dice", self._take_dice), css="small"),
        )

    def _settings(self, *, chances: bool) -> Widget:
        labels = ("First team", "Second team", "First kicker", "Second kicker")
        self._names = [
            self.watch(self.entry(label), partial(self._rename, place))
            for place, label in enumerate(labels)
        ]
        self._code, self._scoresheet = self.entry("Code", self._play_code), html(css="record")
        self._show_chances = self.checkbox(
            "Show the chance of winning", self._ask_chances, self._tab.get("chances", chances)
        )
        teams = [row(*self._names[0::2]), row(*self._names[1::2])]
        return column(
            *([] if self._sides else teams),
            *([self._picker.view] if self._any_game else []),
            self._show_chances,
            row(self._code, self.button("Start a match with this code", self._play_code)),
            html("<p>The same code gives the same dice. Undo brings back the match before.</p>"),
            row(
                self.button("Back to the match", partial(self._open_settings, False), "main"),
                self.button("Replay this match", self._replay),
            ),
            self._scoresheet,
            css="card",
        )

    def _open_settings(self, wanted: bool) -> None:
        self._code.value = self._play.code
        show(self._set_up, wanted)
        show(self._pitch, not wanted)
        self._draw_scoresheet()
        (self._names[0] if wanted else self._roll).focus()

    def _rename(self, place: int) -> None:
        name = read_name(self._names[place].value)
        self._change(lambda board: board.renamed(place, name))

    def _restart(self, game: Game, code: str = "") -> None:
        self._change(lambda board: board.restarted(game, code))
        self._code.value = self._play.code

    def _play_code(self) -> None:
        self._restart(self._next_game, read_code(self._code.value))
        self._open_settings(False)

    def _replay(self) -> None:
        self._change(Board.replayed)
        self._open_settings(False)

    def _take_dice(self) -> None:
        if text := self._typed.value.strip():
            self._move(
                lambda play: replace(play, match=play_typed(play.match, text, whole_rolls=True))
            )
            self._typed.value = ""

    def _choose(self, key: str) -> None:
        self._move(partial(_chosen, key))
        self._roll.focus()

    @property
    def _moment(self) -> str:
        return f"{self._record.value.play.code} {self.match.rolls}"

    @property
    def _totals_shown(self) -> bool:
        """Whether the totals are on show. In adding mode, every roll hides them again."""
        if self._adding:
            return self._tab.get("revealed at", "") == self._moment
        return self._tab.get("totals", True)

    def _next_step(self) -> Step | None:
        """What the clicker does next: reveal the totals after a whole turn, or else play on."""
        if not self._totals_shown and self.match.turns and not self.match.mid_turn:
            return self._flip_totals
        press = self._next_press(self.match)
        return press and partial(self._move, press)

    def _flip_totals(self) -> None:
        if self._adding:
            self._tab.put("revealed at", "" if self._totals_shown else self._moment)
        else:
            self._tab.put("totals", not self._totals_shown)
        self._draw()

    def _ask_chances(self) -> None:
        try:
            if self._show_chances.value:
                best_play(self.match.game, self.match.first)
        except ClassroomError:
            self._show_chances.value = False
            raise
        self._tab.put("chances", self._show_chances.value)
        self._draw()

    def _move(self, move: Callable[[Play], Play]) -> None:
        self._change(lambda board: board.moved(move))

    def _go_back(self) -> None:
        """Undo the last press, unless another window made it and this one has not shown it."""
        seen = self.match
        self._change(lambda board: board.undone() if board.match == seen else board)

    def _change(self, change: Callable[[Board], Board]) -> None:
        matches: list[Match] = []

        def show_the_dice_before_saving(board: Board) -> Board:
            matches[:] = board.match, (board := change(board)).match
            if not board.match.finished:  # when the totals may be given away
                play = replace(board.play, **self._sides)
                self._throw.value = match_view.throw(play, totals=False)
            return board

        try:
            self._record.change(show_the_dice_before_saving)
        finally:
            with self.quietly():
                self._draw()
        self._on_move(*matches)

    def _draw(self) -> None:
        play, match, totals = self._play, self.match, self._totals_shown
        self._throw.value = match_view.throw(play, totals=totals)
        self._field.value = match_view.field(play, totals=totals)
        self._banner.value = match_view.banner(play, totals=totals)
        self._history.value = match_view.record(play, adding=self._adding) if totals else ""
        over = match.finished and totals and not self._adding
        self._charts.value = "" if over else match_view.charts(match, pictures=self._adding)
        live = totals and self._show_chances.value and can_look_ahead(match.game)
        self._chances.value = match_view.winning(play) if live else ""
        self._picker.keep_up_with(match.game)
        replaced = self._next_game.source != match.game.source
        self._old_rules.value = notice(_OLD_RULES) if replaced else ""
        for box, name in zip(self._names, (*play.teams, *play.kickers), strict=True):
            box.value = name
        self._draw_buttons()
        self._draw_scoresheet()

    def _draw_scoresheet(self) -> None:
        wanted = self._set_up.layout.display != "none" and self._totals_shown and self.match.turns
        self._scoresheet.value = figure(scoresheet(self.match, self._play.teams)) if wanted else ""

    def _draw_buttons(self) -> None:
        match, awaiting = self.match, self.match.awaiting
        usual, *others = awaiting.rolls if isinstance(awaiting, Choice) else (awaiting,)
        follow_up = getattr(usual, "name", "") if match.mid_turn or usual is OVERTIME_DIE else ""
        self._roll.description = f"Roll: {follow_up.lower()}" if follow_up else "Roll"
        self._roll.disabled = self._skip.disabled = match.finished
        self._undo.disabled = not (self._record.value.earlier or match.moves)
        self._choices.fill(
            lambda: [self.button(it.name, partial(self._choose, it.key), "big") for it in others],
            unless_same=others,
        )
        hidden = not self._totals_shown
        self._reveal.description = "Reveal the totals" if hidden else "Hide the totals"
        set_class(self._reveal, "reveal", hidden)
        self._clicker.refresh()
        show(self._toss, isinstance(awaiting, Toss))
        show(self._reveal, match.turns or not self._adding)


# A second click, or one in another window, finds the toss or the choice already made.
def _tossed(play: Play) -> Play:
    return play.stepped() if isinstance(play.match.awaiting, Toss) else play


def _chosen(key: str, play: Play) -> Play:
    awaiting = play.match.awaiting
    offered = isinstance(awaiting, Choice) and any(roll.key == key for roll in awaiting.rolls)
    return replace(play, match=play.match.after(key)) if offered else play
