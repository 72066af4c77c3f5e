"""The match widget."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from classroom.errors import ClassroomError
from classroom.odds.winning import best_play, can_look_ahead
from classroom.pictures.charts import match_record, points_record
from classroom.rules.game import Game
from classroom.rules.luck import fresh_code, read_code
from classroom.rules.match import OVERTIME_DIE, Choice, Match, Toss
from classroom.rules.play import Play, last_play, read_name
from classroom.widgets import match_view
from classroom.widgets.kit import Panel, Widget, column, html, page, row, show, styled
from classroom.widgets.markup import figure
from classroom.widgets.picker import GameLike, GamePicker, as_game


def scoreboard(game: GameLike | None = None) -> Widget:
    """A match to play with the Roll button or with real dice. The usual game is dice rugby."""
    return page(Scoreboard(as_game(game or "rugby")).view)


class Scoreboard(Panel):
    """With `teams` it plays one fixture. Without, it saves each move under the name `place`."""

    def __init__(
        self,
        game: Game,
        teams: Sequence[str] | None = None,
        kickers: Sequence[str] | None = None,
        on_change: Callable[[Match], object] | None = None,
        *,
        place: str = "scoreboard",
        adding: bool = False,
        chances: bool = False,
    ) -> None:
        super().__init__()
        names, kickers = teams or game.teams, kickers or ("", "")
        sides = (names[0], names[1]), (kickers[0], kickers[1])
        self._play = Play(Match.start(game), fresh_code(), *sides)
        self._earlier: list[Play] = []
        self._place, self._on_change, self._adding = None if teams else place, on_change, adding
        self._banner, self._throw, self._record = html(), html(), html(look="record")
        self._charts, self._chances = html(look="charts"), html()
        self._pitch = row(self._controls(), self._charts, look="split")
        self._set_up = self._settings(fixed=bool(teams), chances=chances and can_look_ahead(game))
        self.lay_out(self._banner, self.message, self._pitch, self._set_up)
        styled(self.view, "scoreboard")
        self._open_settings(False)
        self._draw()
        self.guarded(self._offer_last_match)()

    @property
    def match(self) -> Match:
        return self._play.match

    def _controls(self) -> Widget:
        self._roll = self.button("Roll", lambda: self._go(self._play.rolled()), "main")
        self._toss = self.button("Toss the coin", lambda: self._go(self._play.stepped()))
        self._choices, self._last_match = row(), row()
        self._reveal = self.button("Reveal the totals", self._flip_totals)
        self._undo = self.button("Undo", self._go_back)
        self._skip = self.button("Play to the break", lambda: self._go(self._play.to_break()))
        self._typed = self.entry("Real dice", self._take_dice, placeholder="such as 3 4")
        others = (
            self._undo,
            self._skip,
            self.button("New match", lambda: self._restart(self.match.game)),
            self.button("Teams and rules", partial(self._open_settings, True)),
        )
        return column(
            self._throw,
            row(styled(self._roll, "big"), self._toss, self._choices, self._reveal),
            row(*others, look="small"),
            row(self._typed, self.button("Use these dice", self._take_dice), look="small"),
            self._last_match,
            self._chances,
            self._record,
        )

    def _settings(self, *, fixed: bool, chances: bool) -> Widget:
        labels = ("First team", "Second team", "First kicker", "Second kicker")
        self._names = [self.watch(self.entry(label), self._rename) for label in labels]
        self._picker = GamePicker(self.match.game, self._restart)
        self._code = self.entry("Code", self._play_code)
        self._hide = self.checkbox("Hide the totals", self._draw, self._adding)
        self._show_chances = self.checkbox("Show the chance of winning", self._ask_chances, chances)
        teams = [row(*self._names[0::2]), row(*self._names[1::2]), self._picker.view]
        return column(
            *([] if fixed else teams),
            row(self._hide, self._show_chances),
            row(self._code, self.button("Start a match with this code", self._play_code)),
            html("<p>The same code gives the same dice. Undo brings back the match before.</p>"),
            row(
                self.button("Back to the match", partial(self._open_settings, False), "main"),
                self.button("Replay this match", self._replay),
            ),
            look="card",
        )

    def _open_settings(self, wanted: bool) -> None:
        if wanted:
            self._picker.refresh()
            self._show_names()
        show(self._set_up, wanted)
        show(self._pitch, not wanted)
        (self._names[0] if wanted else self._roll).focus()

    def _show_names(self) -> None:
        for box, name in zip(self._names, (*self._play.teams, *self._play.kickers), strict=True):
            box.value = name
        self._code.value = self._play.code

    def _rename(self) -> None:
        first, second, *kickers = (read_name(box.value) for box in self._names)
        usual = self.match.game.teams
        teams = (first or usual[0], second or usual[1])
        self._show(replace(self._play, teams=teams, kickers=(kickers[0], kickers[1])))

    def _restart(self, game: Game, code: str = "") -> None:
        if game == self.match.game and not self.match.moves and not code:
            return
        pairs = zip(self._play.teams, self.match.game.teams, game.teams, strict=True)
        first, second = (new if name == old else name for name, old, new in pairs)
        self._go(Play(Match.start(game), code or fresh_code(), (first, second), self._play.kickers))
        with self.quietly():
            self._show_names()

    def _play_code(self) -> None:
        self._restart(self.match.game, read_code(self._code.value))
        self._open_settings(False)

    def _replay(self) -> None:
        self._go(self._play.replayed())
        self._open_settings(False)

    def _take_dice(self) -> None:
        if self._typed.value.strip():
            self._move_to(self.match.typed(self._typed.value, whole_rolls=True))
            self._typed.value = ""

    def _choose(self, key: str) -> None:
        if isinstance(self.match.awaiting, Choice):  # a second click finds the choice made
            self._move_to(self.match.after(key))
            self._roll.focus()

    def _flip_totals(self) -> None:
        self._hide.value = not self._hide.value
        self._draw()

    def _ask_chances(self) -> None:
        try:
            if self._show_chances.value:
                best_play(self.match.game, self.match.first)
        except ClassroomError:
            self._show_chances.value = False
            raise
        self._draw()

    def _offer_last_match(self) -> None:
        last = last_play(self._place) if self._place else None
        if last and last.under_way:
            label = "Carry on with the last match: {} v {}".format(*last.teams)
            self._last_match.children = [self.button(label, partial(self._go, last))]

    def _move_to(self, match: Match) -> None:
        self._go(replace(self._play, match=match))

    def _go(self, play: Play) -> None:
        if play != self._play:
            self._earlier.append(self._play)
            if self._adding and play.match.turns != self.match.turns:
                self._hide.value = True
            self._last_match.children = ()
            self._show(play)

    def _go_back(self) -> None:
        back = self._earlier.pop() if self._earlier else None
        back = back or replace(self._play, match=self.match.undone())
        if back.match.game == self.match.game:  # names typed since then stay
            back = replace(back, teams=self._play.teams, kickers=self._play.kickers)
        self._show(back)

    def _show(self, play: Play) -> None:
        if play.match.game != self._picker.game:
            self._picker.set(play.match.game)
        self._play = play
        self._draw()
        if self._on_change:
            self._on_change(play.match)
        if self._place and play.match.turns:
            try:
                play.save(self._place)
            except ClassroomError as error:
                self._place = None  # say so once, and let the match go on
                self.say(f"{error} You can still play.")

    def _draw(self) -> None:
        play, match, totals = self._play, self.match, not self._hide.value
        self._throw.value = match_view.throw(play, totals=totals)
        self._banner.value = match_view.banner(play, totals=totals)
        self._charts.value = match_view.charts(match, pictures=self._adding)
        if self._adding or not totals:
            self._record.value = figure(points_record(match, play.teams, check=totals))
        else:
            self._record.value = figure(match_record(match, play.teams))
        live = totals and self._show_chances.value and can_look_ahead(match.game)
        self._chances.value = match_view.winning(play) if live else ""
        self._draw_buttons()

    def _draw_buttons(self) -> None:
        match, awaiting = self.match, self.match.awaiting
        usual, *others = awaiting.rolls if isinstance(awaiting, Choice) else (awaiting,)
        follow_up = getattr(usual, "name", "") if match.mid_turn or usual is OVERTIME_DIE else ""
        self._roll.description = f"Roll: {follow_up.lower()}" if follow_up else "Roll"
        self._roll.disabled = self._skip.disabled = match.finished
        self._undo.disabled = not (self._earlier or match.moves)
        self._choices.children = [
            self.button(roll.name, partial(self._choose, roll.key), "big") for roll in others
        ]
        self._reveal.description = "Reveal the totals" if self._hide.value else "Hide the totals"
        show(self._toss, isinstance(awaiting, Toss))
        show(self._reveal, match.turns and (self._adding or self._hide.value))
