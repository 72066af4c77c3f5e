"""The mini league: fixtures, results and the table, saved after each change."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from html import escape

from classroom.common.errors import ClassroomError
from classroom.figures.markup import figure, paragraphs
from classroom.rules.files import house
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.rules.match import Match
from classroom.rules.wording.words import listed
from classroom.school.classlists.classes import CLASS, saved_classes
from classroom.school.classlists.register import ClassList
from classroom.school.league.boards import MATCH
from classroom.school.league.fixtures import Fixture, every_fixture
from classroom.school.league.saved import (
    LEAGUE,
    chosen_league,
    class_leagues,
    fixture_place,
    forget_matches,
    leagues,
)
from classroom.school.league.season import League
from classroom.school.league.table import Result, how_to_score, league_table, result_of
from classroom.school.league.teams import Team, keeping, renamed
from classroom.school.week import live_week
from classroom.store.store import Store
from classroom.store.tab_state import TabState
from classroom.widgets.desks.controls import Tabs, only
from classroom.widgets.desks.league_forms import NewLeague, ResultForm, TeamsPage
from classroom.widgets.desks.team_maker import labels
from classroom.widgets.elements import (
    Widget,
    column,
    html,
    notice,
    offer,
    row,
    scrolling,
    show,
    styled,
)
from classroom.widgets.panel import Panel
from classroom.widgets.scoreboard import Scoreboard
from classroom.widgets.slots import Slot


class LeagueDesk(Panel):
    """Runs a class's league, starting with the one chosen last. `game` is offered for a new one."""

    league: League

    def __init__(
        self,
        store: Store,
        class_title: str = "",
        game: Game | None = None,
        tab: TabState | None = None,
        menus: Sequence[Widget] = (),
    ) -> None:
        super().__init__(store)
        self._tab, self._week = tab or TabState(), live_week(store, self.say)
        self._store, self._saved, self._name = store, leagues(store), ""
        self._class_title = class_title
        self._register: ClassList | None = None
        self._new = NewLeague(store, class_title, game or load_game("rugby"), self._choose, menus)
        self._form = ResultForm(self._record, self._to_fixtures)
        self._teams = TeamsPage(self._rename, self._move, self._delete)
        self._table, self._rules = html(css="league"), html(css="faint")
        self._pitch = Slot(column(css="fixture-board"))
        self._schedule = self._round_page()
        matches = row(column(self._schedule, self._form.view), self._table, css="split")
        pages = {"Matches": column(matches, self._rules), "Teams": self._teams.view}
        self._tabs = Tabs(self, pages)
        self._menu = self.dropdown("League", [], lambda: self._choose(self._menu.value))
        self._begin = self.button("New league", self._open)
        self._top = row(self._menu, self._tabs.bar, self._begin, css="spread")
        self._counted = html()
        back = self.button("Back to the league", self._to_fixtures)
        self._back = row(back, self._counted, css="small")
        self._pages = self._new.view, self._tabs.body, self._pitch.view
        self.lay_out(self._top, self.message, *self._pages)
        self.guarded(self._carry_on)()
        self.follow(LEAGUE.folder, self._catch_up)
        self.follow(CLASS.folder, self._take_class)
        self.follow(house.FOLDER, self._explain_rules)

    def _round_page(self) -> Widget:
        self._round = self.dropdown("Round", [], self._to_fixtures)
        self._next = self.button("Next round", self._next_round)
        self._roll = self.button("Let the computer roll this round", self._roll_round)
        self._fixtures, self._news = Slot(column(css="fixtures")), html()
        return column(
            row(self._round, self._next), self._fixtures.view, row(self._roll), self._news
        )

    def _carry_on(self) -> None:
        """Open the last league, and any match that was on the scoreboard before a reload."""
        playing = self._tab.get("playing", "")
        chosen = chosen_league(self._store, self._class_title)
        self._take_class(first=True)
        self._open(chosen)
        for fixture in every_fixture(len(self.league.teams)) if self._name else ():
            if fixture_place(self.league, fixture) == playing:
                self._show_match(fixture)

    def _take_class(self, *, first: bool = False) -> None:
        register = saved_classes(self._store).get(self._class_title)
        if first or register is not self._register:
            self._register = register
            self._new.take(labels(register))
            if self._name:
                self._draw()

    @property
    def _pupils(self) -> dict[str, str]:
        return labels(self._register) if self.league.class_title else {}

    @property
    def _playing(self) -> tuple[Team, ...]:
        """The league's teams, without any pupil who has left the class."""
        gone = {it.id for it in self._register.former} if self._register else set()
        teams = self.league.teams
        return keeping(teams, {it for team in teams for it in team.players} - gone)

    def _choose(self, name: str) -> None:
        self._open(name)
        if name:
            chosen = partial(replace, league=name)
            self._week.change(lambda week: week.changing(self._class_title, chosen))

    def _open(self, name: str = "") -> None:
        """Show a saved league or, with no name, the page for starting one."""
        if name:
            self.league = self._saved.load(name)
        self._name = name
        with self.quietly():
            self._list_leagues()
            show(self._tabs.bar, name)
            show(self._begin, name)
            if not name:
                self._pitch.fill(list)
                self._new.begin()
                only(self._new.view, *self._pages)
                return
            rounds, to_play = self.league.rounds, set(self.league.to_play)
            unfinished = (n for n, one in enumerate(rounds) if to_play.intersection(one.fixtures))
            self._round.options = [f"{n + 1} of {len(rounds)}" for n in range(len(rounds))]
            self._round.index = next(unfinished, len(rounds) - 1)
            self._tabs.open("Matches")
            self._to_fixtures()

    def _list_leagues(self) -> list[str]:
        titles = sorted(class_leagues(self._store, self._class_title, self.say))
        new = [] if self._name in titles else [("A new league", "")]
        offer(self._menu, [*new, *((it, it) for it in titles)], "" if new else self._name)
        show(self._top, titles and not self._pitch.view.children)
        return titles

    def _catch_up(self) -> None:
        titles = self._list_leagues()
        league = self._saved.load(self._name) if self._name in titles else None
        if self._name and (league is None or league.id != self.league.id):
            self.say(f"{self._name} was deleted in another window.")
            self._open(self._name if league else next(iter(titles), ""))
        elif league and league is not self.league:
            self.league = league
            self._draw()

    def _change(self, change: Callable[[League], League]) -> None:
        def apply(stored: League) -> League:
            if stored.id != self.league.id:
                raise ClassroomError("That league was deleted in another window.")
            return change(stored)

        try:
            self._saved.change(self._name, apply)
        finally:
            with self.quietly():
                self._catch_up()

    def _record(self, fixture: Fixture, seen: Result | None, result: Result | None) -> None:
        self._change(lambda league: league.corrected(fixture, seen, result))
        if not result:
            forget_matches(self._store, self.league, fixture)
        self._to_fixtures()

    def _rename(self, team: int, name: str) -> None:
        self._change(lambda league: league.with_name(team, name))

    def _move(self, pupil: str, team: int) -> None:
        self._change(lambda league: league.moving(pupil, team))

    def _delete(self) -> None:
        self._change(lambda league: league)  # it may be another league by now
        name, self._name = self._name, ""
        self._saved.remove(name)
        forget_matches(self._store, self.league)
        self._open(chosen_league(self._store, self._class_title))

    def _next_round(self) -> None:
        self._round.index = min(self._round.index + 1, len(self._round.options) - 1)
        self._to_fixtures()

    def _roll_round(self) -> None:
        fixtures, code = self.league.rounds[self._round.index].fixtures, str(secrets.randbits(64))
        self._change(lambda league: league.rolled(fixtures, code))

    def _type_in(self, fixture: Fixture) -> None:
        self._form.open(self.league, fixture)
        only(self._form.view, self._form.view, self._schedule)

    def _play(self, fixture: Fixture) -> None:
        """Put a fixture on the scoreboard, carrying on if it was left half-way."""
        self._change(lambda league: league.corrected(fixture, None, None))
        self._show_match(fixture)

    def _show_match(self, fixture: Fixture) -> None:
        teams = renamed([self._playing[team] for team in fixture], self._pupils)
        self._tab.put("playing", place := fixture_place(self.league, fixture))
        board = partial(
            Scoreboard,
            self._store,
            self.league.game,
            place,
            tab=self._tab.within(place),
            teams=[team.name for team in teams],
            kickers=[team.kicker for team in teams],
            on_move=partial(self._count, fixture),
        )
        self._pitch.fill(lambda: [self._back, board().view])
        self._counted.value = ""
        show(self._top, False)
        only(self._pitch.view, *self._pages)

    def _count(self, fixture: Fixture, before: Match, after: Match) -> None:
        """Record the result at full time, and remove it if the last press is undone.

        A replay starts from no moves, and leaves the result as it is.
        """
        seen, result = (result_of(it) if it.finished else None for it in (before, after))
        self._counted.value = ""
        if seen != result and after.moves:
            self._change(lambda league: league.corrected(fixture, seen, result))
        if result:
            self._counted.value = "Full time. The result is in the table."
        elif fixture in self.league.results:
            self._counted.value = "The table keeps this match's result."

    def _to_fixtures(self) -> None:
        self._tab.put("playing", "")
        self._pitch.fill(list)
        self._draw()
        show(self._top, True)
        only(self._schedule, self._form.view, self._schedule)
        only(self._tabs.body, *self._pages)

    def _draw(self) -> None:
        league, this = self.league, self.league.rounds[self._round.index]
        self._fixtures.fill(lambda: [self._fixture_row(fixture) for fixture in this.fixtures])
        self._table.value = scrolling(figure(league_table(league.names, league.table)), "The table")
        self._explain_rules()
        bye = "" if this.bye is None else f"Resting this round: {league.names[this.bye]}."
        title = "Champions" if len(league.leaders) == 1 else "Joint champions"
        champions = "" if league.to_play else f"{title}: {listed(league.leaders)}"
        self._news.value = paragraphs(bye) + (notice(champions, "good") if champions else "")
        self._next.disabled = self._round.index == len(league.rounds) - 1
        self._roll.disabled = all(fixture in league.results for fixture in this.fixtures)
        self._teams.show(self._playing, self._pupils)

    def _explain_rules(self) -> None:
        if not self._name:
            return
        game = self.league.game
        lines = [f"{game.title}. {how_to_score(game, self.league.bonus_from)}"]
        with suppress(ClassroomError):  # a faulty file is reported where it is chosen
            if house.latest(self._store, game).source != game.source:
                lines.append("These house rules have changed. This league keeps the old ones.")
        self._rules.value = paragraphs(*lines)

    def _fixture_row(self, fixture: Fixture) -> Widget:
        first, second = (escape(self.league.names[team]) for team in fixture)
        result = self.league.results.get(fixture)
        score = f"{result[0].score} – {result[1].score}" if result else "v"
        line = html(f"<span>{first}</span> <b>{score}</b> <span>{second}</span>", "fixture")
        buttons = [self.button("Change" if result else "Type in", partial(self._type_in, fixture))]
        if not result:
            begun = self._store.keys(MATCH, fixture_place(self.league, fixture))
            buttons.append(
                self.button("Play on" if begun else "Play", partial(self._play, fixture))
            )
        return row(line, styled(row(*buttons), "small"))
