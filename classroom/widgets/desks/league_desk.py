"""The mini league: fixtures, results and the table, saved after each change."""

import secrets
from collections.abc import Callable
from functools import partial
from html import escape

from classroom.errors import ClassroomError
from classroom.league.fixtures import Fixture
from classroom.league.season import League
from classroom.league.table import Result, how_to_score, league_table, result_of
from classroom.rules.game import Game
from classroom.rules.match import Match
from classroom.rules.reader import load_game
from classroom.rules.words import listed
from classroom.school.leagues import LEAGUES, load_league, save_league
from classroom.widgets.desks.league_forms import NewLeague, ResultForm, TeamsPage
from classroom.widgets.desks.parts import Tabs, only, scrolling
from classroom.widgets.kit import Panel, Widget, column, html, notice, row, show, styled
from classroom.widgets.markup import figure, paragraphs
from classroom.widgets.scoreboard import Scoreboard


class LeagueDesk(Panel):
    """It opens on the league that was saved last. `game` is offered for a new one."""

    league: League

    def __init__(self, game: Game | None = None) -> None:
        super().__init__()
        self._name = ""
        self._boards: dict[tuple[str, Fixture], Scoreboard] = {}
        self._new = NewLeague(game or load_game("rugby"), self._open)
        self._form = ResultForm(self._record, self._draw)
        self._teams = TeamsPage(self._rename, self._delete)
        self._table, self._rules, self._pitch = html(look="league"), html(look="faint"), column()
        self._schedule = self._round_page()
        matches = row(column(self._schedule, self._form.view), self._table, look="split")
        pages = {"Matches": column(matches, self._rules), "Teams": self._teams.view}
        self._tabs = Tabs(self, pages)
        self._menu = self.dropdown("League", [], lambda: self._open(self._menu.value))
        self._begin = self.button("New league", self._open)
        self._top = row(self._menu, self._tabs.bar, self._begin, look="spread")
        self._saved = html()
        self._back = row(self.button("Back to the league", self._draw), self._saved, look="small")
        self._pages = self._new.view, self._tabs.body, self._pitch
        self.lay_out(self._top, self.message, *self._pages)
        self.guarded(self._open_latest)()

    def _round_page(self) -> Widget:
        self._round = self.dropdown("Round", [], self._draw)
        self._next = self.button("Next round", self._next_round)
        self._roll = self.button("Let the computer roll this round", self._roll_round)
        self._fixtures, self._news = column(look="fixtures"), html()
        return column(row(self._round, self._next), self._fixtures, row(self._roll), self._news)

    def _open_latest(self) -> None:
        self.say(" ".join(LEAGUES.check()))
        self._open(next(iter(LEAGUES.names()), ""))

    def _open(self, name: str = "") -> None:
        """A saved league, or with no name the page for starting one."""
        if name:
            try:
                self.league = load_league(name)
            except ClassroomError:
                self._open()
                raise
        self._name, names = name, sorted(LEAGUES.names())
        with self.quietly():
            self._menu.options = [
                *([] if name else [("A new league", "")]),
                *((it, it) for it in names),
            ]
            self._menu.value = name
            show(self._top, names)
            show(self._tabs.bar, name)
            show(self._begin, name)
            if not name:
                self._new.refresh()
                only(self._new.view, *self._pages)
                return
            rounds, to_play = self.league.rounds, set(self.league.to_play)
            unfinished = (n for n, one in enumerate(rounds) if to_play.intersection(one.fixtures))
            self._round.options = [f"{n + 1} of {len(rounds)}" for n in range(len(rounds))]
            self._round.index = next(unfinished, len(rounds) - 1)
            self._tabs.open("Matches")
            self._draw()

    def _change(self, change: Callable[[League], League]) -> None:
        """The file is read first, as the league may be open in another window too."""
        league = change(load_league(self._name) if LEAGUES.has(self._name) else self.league)
        save_league(self._name, league, replace=True)
        self.league = league

    def _record(self, fixture: Fixture, result: Result | None) -> None:
        self._change(lambda league: league.with_result(fixture, result))
        self._boards.pop((self._name, fixture), None)
        self._draw()

    def _rename(self, names: list[str]) -> None:
        self._change(lambda league: league.named(names))
        self._draw()

    def _delete(self) -> None:
        LEAGUES.remove(self._name)
        self._boards = {key: it for key, it in self._boards.items() if key[0] != self._name}
        self._open_latest()

    def _next_round(self) -> None:
        self._round.index = min(self._round.index + 1, len(self._round.options) - 1)
        self._draw()

    def _roll_round(self) -> None:
        fixtures = self.league.rounds[self._round.index].fixtures
        self._change(lambda league: league.rolled(fixtures, secrets.token_hex(8)))
        self._draw()

    def _type_in(self, fixture: Fixture) -> None:
        self._form.open(self.league, fixture)
        only(self._form.view, self._form.view, self._schedule)

    def _play(self, fixture: Fixture) -> None:
        """A match that was left half-way carries on."""
        if (key := (self._name, fixture)) not in self._boards:
            teams = [self.league.teams[team] for team in fixture]
            self._boards[key] = Scoreboard(
                self.league.game,
                [team.name for team in teams],
                [team.kicker for team in teams],
                partial(self._follow, fixture),
            )
        self._pitch.children = [self._back, self._boards[key].view]
        show(self._top, False)
        only(self._pitch, *self._pages)

    def _follow(self, fixture: Fixture, match: Match) -> None:
        if match.finished:
            self._change(lambda league: league.with_result(fixture, result_of(match)))
        self._saved.value = "Full time. The result is in the table." if match.finished else ""

    def _draw(self) -> None:
        league, this = self.league, self.league.rounds[self._round.index]
        self._fixtures.children = [self._fixture_row(fixture) for fixture in this.fixtures]
        self._table.value = scrolling(figure(league_table(league.names, league.table)), "The table")
        self._rules.value = paragraphs(f"{league.game.title}. {how_to_score(league.game)}")
        bye = "" if this.bye is None else f"Resting this round: {league.names[this.bye]}."
        title = "Champions" if len(league.leaders) == 1 else "Joint champions"
        champions = "" if league.to_play else f"{title}: {listed(league.leaders)}"
        self._news.value = paragraphs(bye) + (notice(champions, "good") if champions else "")
        self._next.disabled = self._round.index == len(league.rounds) - 1
        self._roll.disabled = all(fixture in league.results for fixture in this.fixtures)
        self._teams.show(league.teams)
        self._saved.value = ""
        show(self._top, True)
        only(self._schedule, self._form.view, self._schedule)
        only(self._tabs.body, *self._pages)

    def _fixture_row(self, fixture: Fixture) -> Widget:
        first, second = (escape(self.league.names[team]) for team in fixture)
        result = self.league.results.get(fixture)
        score = f"{result[0].score} – {result[1].score}" if result else "v"
        line = html(f"<span>{first}</span> <b>{score}</b> <span>{second}</span>", "fixture")
        buttons = [self.button("Change" if result else "Type in", partial(self._type_in, fixture))]
        if not result:
            buttons.append(self.button("Play", partial(self._play, fixture)))
        return row(line, styled(row(*buttons), "small"))
