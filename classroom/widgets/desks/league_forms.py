"""Starting a league, typing in a result, and naming the teams."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from html import escape
from itertools import chain, count

from classroom.common.errors import ClassroomError
from classroom.rules.game import Game
from classroom.rules.wording.words import capital, counted, listed, plural
from classroom.school.league.fixtures import Fixture
from classroom.school.league.saved import leagues
from classroom.school.league.scoresheets import doubt, read_side, score_tells_mains
from classroom.school.league.season import League, OtherResultError
from classroom.school.league.table import Result, fair_bonus
from classroom.school.league.teams import Team
from classroom.store.named import tidy_title
from classroom.store.store import Store
from classroom.widgets.desks.controls import Confirm
from classroom.widgets.desks.team_maker import Attendance, Mover, TeamMaker, team_cards
from classroom.widgets.elements import Widget, column, html, notice, offer, row, show, styled
from classroom.widgets.panel import Panel
from classroom.widgets.picker import GamePicker


class NewLeague(Panel):
    def __init__(
        self,
        store: Store,
        class_title: str,
        game: Game,
        on_start: Callable[[str], object],
        menus: Sequence[Widget],
    ) -> None:
        super().__init__(store)
        self._leagues, self._class_title = leagues(store), class_title
        self._on_start, self._started = on_start, False
        self._attendance = Attendance(store, lambda: self._maker.refresh())
        self._maker = TeamMaker(self._attendance, everyone=True)
        self._bonus = self.dropdown("Bonus for", [], lambda: None)
        self._picker = GamePicker(store, game, self._offer_bonuses)
        with self.quietly():
            self._offer_bonuses(game)
        self._title = self.entry("Name of the league", self._start)
        self._tip = html("To deal pupils into teams, choose a class with a saved list.", "faint")
        self.lay_out(
            row(*menus, self._maker.controls, self._tip),
            self._maker.view,
            styled(self._picker.view, "small"),
            row(self._title, self._bonus, self.button("Start the league", self._start, "main")),
        )
        styled(self.view, "new-league")

    def begin(self) -> None:
        stem = f"{self._class_title[:28] or 'Our'} league"
        titles = chain([stem], (f"{stem} {number}" for number in count(2)))
        self._started = False
        self._title.value = next(it for it in titles if not self._leagues.has(it))

    def take(self, names: Mapping[str, str]) -> None:
        """Deal these pupils, whose names are given by id."""
        self._attendance.take(self._class_title, names)
        self._maker.refresh()
        show(self._tip, not names)

    def _offer_bonuses(self, game: Game) -> None:
        offer(self._bonus, ((counted(n, game.main), n) for n in range(1, 7)), fair_bonus(game))

    def _start(self) -> None:
        if self._started:  # the second click of a double click
            return
        name = tidy_title(self._title.value)
        game, teams, bonus = self._picker.game, self._maker.teams, self._bonus.value
        league = League(game, teams, bonus_from=bonus, class_title=self._class_title)
        self._leagues.add(name, league)
        self._started = True
        self._on_start(name)


class ResultForm(Panel):
    """A form for a match's result. One that the dice cannot give is queried, but can be saved."""

    def __init__(
        self,
        on_save: Callable[[Fixture, Result | None, Result | None], object],
        on_cancel: Callable[[], object],
    ) -> None:
        super().__init__()
        self._on_save = on_save
        self._headings = html(), html()
        self._scores = [styled(self.entry("Score", self._save), "short") for _ in range(2)]
        self._mains = [styled(self.entry("", self._save), "short") for _ in range(2)]
        self._anyway = self.button("Save it anyway", partial(self._save, insist=True))
        self._clear = self.button("Clear the result", partial(self._hand_over, None))
        sides = zip(self._headings, self._scores, self._mains, strict=True)
        save = self.button("Save the result", self._save, "main")
        self.lay_out(
            *(column(heading, row(score, mains), css="card") for heading, score, mains in sides),
            row(save, self.button("Cancel", on_cancel), self._clear),
            self.message,
            row(self._anyway),
        )

    def open(self, league: League, fixture: Fixture) -> None:
        self._game, self._fixture = league.game, fixture
        self._names = [league.names[team] for team in fixture]
        self._seen = result = league.results.get(fixture)
        for side, name in enumerate(self._names):
            self._headings[side].value = f"<h3>{escape(name)}</h3>"
            self._scores[side].value = str(result[side].score) if result else ""
            self._mains[side].value = str(result[side].mains) if result else ""
            self._mains[side].description = capital(plural(league.game.main))
            show(self._mains[side], not score_tells_mains(league.game))
        self.say("")
        show(self._clear, result)
        show(self._anyway, False)
        self._scores[0].focus()

    def _save(self, *, insist: bool = False) -> None:
        first, second = (
            read_side(self._game, name, score.value, mains.value)
            for name, score, mains in zip(self._names, self._scores, self._mains, strict=True)
        )
        query = "" if insist else doubt(self._game, self._names, (first, second))
        show(self._anyway, query)
        if query:
            raise ClassroomError(query)
        self._hand_over((first, second))

    def _hand_over(self, result: Result | None) -> None:
        """Save the result. If another window has saved one, say so; a second press replaces it."""
        try:
            self._on_save(self._fixture, self._seen, result)
        except OtherResultError as error:
            self._seen = error.result
            raise ClassroomError(f"{error} To replace it, press the button again.") from None


class TeamsPage(Panel):
    def __init__(
        self,
        on_rename: Callable[[int, str], object],
        on_move: Callable[[str, int], object],
        on_delete: Callable[[], object],
    ) -> None:
        super().__init__()
        self._on_rename, self._cards, self._mover = on_rename, html(), Mover(on_move)
        self._team = self.dropdown("Rename", [], lambda: None)
        self._name = self.entry("as", self._rename)
        self._delete = Confirm(self, "Delete the league", on_delete)
        rename = row(self._team, self._name, self.button("Change the name", self._rename))
        self.lay_out(self._cards, self._mover.view, row(rename, self._delete.view, css="spread"))

    def show(self, teams: Sequence[Team], pupils: Mapping[str, str]) -> None:
        """`pupils` has the class's names by id. Any who are in no team can be moved into one."""
        playing = {it: pupils.get(it, it) for team in teams for it in team.players}
        waiting = [name for its_id, name in pupils.items() if its_id not in playing]
        advice = notice(f"In no team yet: {listed(waiting)}. Use Move.") if waiting else ""
        self._cards.value = team_cards(teams, pupils) + advice
        self._mover.show(teams, playing | dict(pupils))
        self._delete.close()
        if (names := tuple(team.name for team in teams)) != self._team.options:
            with self.quietly():
                place = min(self._team.index or 0, len(names) - 1)
                self._team.options = names
                self._team.index = place

    def _rename(self) -> None:
        if self._name.value.strip():
            self._on_rename(self._team.index, self._name.value)
            self._name.value = ""
