"""Lesson 8: the class's own league, then leagues of equal teams by the thousand."""

import secrets
from collections import Counter
from functools import partial
from html import escape

from classroom.league.season import League
from classroom.league.table import Standing, gap, league_table
from classroom.league.teams import TEAM_NAMES, USUAL_TEAMS, Team
from classroom.lessons.mini_league import teaching
from classroom.lessons.mini_league.questions import example_match
from classroom.odds.distribution import Distribution
from classroom.pictures.markup import figure, paragraphs
from classroom.rules.game import Game
from classroom.school.leagues import leagues
from classroom.school.seasons import extra_turns, play_leagues
from classroom.store.store import Store
from classroom.widgets.desks.controls import scrolling
from classroom.widgets.desks.league_desk import LeagueDesk
from classroom.widgets.kit import Panel, html, row
from classroom.widgets.reveal import ask, tell
from classroom.widgets.stage import Screens
from classroom.wording.words import counted

_ENOUGH = 20  # leagues, before a range means anything


class ManyLeagues(Panel):
    """The class's latest league, played again and again by the computer's dice."""

    def __init__(self, store: Store, game: Game) -> None:
        super().__init__()
        self._saved = leagues(store)
        self._usual = self._league = League(game, tuple(map(Team, TEAM_NAMES[:USUAL_TEAMS])))
        self._tops: Counter[int | None] = Counter()  # None when top place is shared
        self._gaps: Counter[int] = Counter()
        self._table, self._bars, self._spread = html(look="league"), html(), html(look="findings")
        self._favourite = self.checkbox("Make one team truly better", self._reset)
        plays = (
            self.button(f"Play {counted(n, 'league')}", partial(self._play, n), look)
            for n, look in ((1, "main"), (100, "plain"), (1000, "plain"))
        )
        self.lay_out(
            row(*plays, self.button("Start again", self._reset), self._favourite),
            row(self._table, self._bars, look="split"),
            self._spread,
        )
        self.guarded(self._reset)()

    def _follow_the_class(self) -> None:
        latest = self._saved.load(names[0]) if (names := self._saved.titles()) else self._usual
        if (latest.game, latest.names) != (self._league.game, self._league.names):
            self._tops, self._gaps = Counter(), Counter()
        self._league = latest

    def _reset(self) -> None:
        self._follow_the_class()
        self._tops, self._gaps = Counter(), Counter()
        self._draw(League(self._league.game, self._league.teams).table)

    def _play(self, how_many: int) -> None:
        self._follow_the_class()
        game, teams = self._league.game, len(self._league.teams)
        code = secrets.token_hex(8)
        for table in play_leagues(game, teams, how_many, code, favourite=self._favourite.value):
            self._tops[None if table[0].shared else table[0].team] += 1
            self._gaps[gap(table)] += 1
        self._draw(table)

    def _draw(self, table: list[Standing]) -> None:
        league, played = self._league, self._tops.total()
        caption = f"League {played:,}" if played else "No leagues yet"
        latest = league_table(league.names, table, f"{caption}: {league.game.title}")
        self._table.value = scrolling(figure(latest), "The latest league")
        self._bars.value = scrolling(self._titles(), "Leagues won")
        self._spread.value = paragraphs(*self._findings())

    def _titles(self) -> str:
        most = max(self._tops.values(), default=1)
        rows = "".join(
            f'<tr><th scope="row">{escape(name)}</th><td>{self._tops[team]:,}</td><td>'
            f'<div class="dc-title-bar" style="width:{self._tops[team] / most:.1%}"></div>'
            "</td></tr>"
            for team, name in (*enumerate(self._league.names), (None, "Shared"))
        )
        caption = f"Who came top, in {counted(self._tops.total(), 'league')}"
        return f'<table class="dc-titles"><caption>{caption}</caption>{rows}</table>'

    def _findings(self) -> list[str]:
        league, game = self._league, self._league.game
        if self._favourite.value:
            extra = counted(extra_turns(game), f"extra {game.turn_word}")
            return [f"{league.names[0]} now get {extra} in every match. Do they always come top?"]
        if self._gaps.total() < _ENOUGH:
            return []
        low, high = Distribution(self._gaps).middle()
        lines = [
            f"In at least 8 in 10 of these leagues, the gap from top to bottom was {low} to {high} "
            "league points."
        ]
        if not league.to_play:
            lines.append(f"In our league, the gap was {gap(league.table)}.")
        return lines


SCREENS: Screens = {
    "points": lambda stage: ask(example_match(stage.game)),
    "league": lambda stage: LeagueDesk(stage.store, stage.game),
    "luck": lambda stage: ManyLeagues(stage.store, stage.game),
    "verdict": tell(teaching.better_or_luckier, teaching.VERDICT),
}
