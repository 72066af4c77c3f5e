"""Lesson 8: the class's own league, then leagues of equal teams by the thousand."""

import secrets
from collections import Counter
from dataclasses import replace
from functools import partial
from html import escape

from classroom.figures.emblems import counters, trophy
from classroom.figures.figures import table
from classroom.figures.markup import figure, paragraphs
from classroom.figures.numbers import bars
from classroom.figures.stills import Still
from classroom.lessons.mini_league import teaching
from classroom.lessons.mini_league.tables import shortest
from classroom.odds.distribution import Distribution
from classroom.rules.wording.words import counted
from classroom.school.league.fixtures import round_robin
from classroom.school.league.saved import LEAGUE, chosen_league, leagues
from classroom.school.league.season import League
from classroom.school.league.simulation import extra_turns, play_leagues
from classroom.school.league.table import (
    BONUS,
    DRAW,
    WIN,
    Record,
    Standing,
    fair_bonus,
    gap,
    how_to_score,
    league_table,
)
from classroom.school.league.teams import TEAM_NAMES, USUAL_TEAMS, Team
from classroom.school.week import WEEK
from classroom.store.formats import Json
from classroom.widgets.desks.controls import scrolling
from classroom.widgets.desks.league_desk import LeagueDesk
from classroom.widgets.elements import again, html, row
from classroom.widgets.panel import Panel
from classroom.widgets.slides import WithStills, rules, tell, worked_example
from classroom.widgets.stage import Screen, Screens, Stage

_ENOUGH = 20  # leagues, before a range means anything


class ManyLeagues(Panel):
    """The league that the teacher has chosen, played again and again by the computer's dice."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.store)
        self._store, self._notes = stage.store, stage.notes
        teams = tuple(map(Team, TEAM_NAMES[:USUAL_TEAMS]))
        self._usual = League(stage.game, teams, id="usual", bonus_from=fair_bonus(stage.game))
        self._table, self._bars, self._spread = html(css="league"), html(), html(css="findings")
        self._favourite = self.checkbox(
            "Make one team truly better",
            lambda: self._notes.put("favourite", self._favourite.value),
            self._notes.get("favourite", False),
        )
        plays = (
            again(self.button(f"Play {counted(n, 'league')}", partial(self._play, n), css))
            for n, css in ((1, "main"), (100, "plain"), (1000, "plain"))
        )
        reset = self.button("Start again", lambda: self._notes.put(self._key, {}))
        self.lay_out(
            row(*plays, reset, self._favourite),
            self.message,
            row(self._table, self._bars, css="split"),
            self._spread,
        )
        self._draw()
        for kind in (LEAGUE, WEEK):
            self.follow(kind.folder, self._draw)

    def stills(self, code: str) -> list[Still]:
        league, many = self._usual, 1000
        names, played = league.names, f"{league.game.title}, with the same dice for all."
        tables = [*play_leagues(league.game, len(names), many, code, bonus_from=league.bonus_from)]
        tops = Counter(names[it[0].team] for it in tables if not it[0].shared)
        ask = f"Who came top most often, in {counted(many, 'league')}?"
        won = bars({name: tops[name] for name in names} | {"Shared": many - tops.total()})
        return [
            *(Still([f"League {n}. {played}"], [league_table(names, tables[n])]) for n in (1, 2)),
            Still([ask], [trophy()], solved=[won]),
        ]

    @property
    def _key(self) -> str:
        return f"{self._league.id} {self._favourite.value}"

    def _play(self, how_many: int) -> None:
        game, teams = self._league.game, len(self._league.teams)
        code, tops, gaps = secrets.token_hex(8), self._tops.copy(), self._gaps.copy()
        favourite, bonus_from = self._favourite.value, self._league.bonus_from
        for final in play_leagues(
            game, teams, how_many, code, favourite=favourite, bonus_from=bonus_from
        ):
            tops[None if final[0].shared else final[0].team] += 1
            gaps[gap(final)] += 1
        latest = [[it.team, vars(it.record), it.place, it.shared] for it in final]
        self._notes.put(
            self._key, {"tops": [*tops.items()], "gaps": [*gaps.items()], "latest": latest}
        )

    def _draw(self) -> None:
        title = chosen_league(self._store)
        self._league = league = leagues(self._store).load(title) if title else self._usual
        noted: Json = self._notes.get(self._key, {})
        self._tops: Counter[int | None] = Counter(dict(noted.get("tops", ())))  # None is shared
        self._gaps: Counter[int] = Counter(dict(noted.get("gaps", ())))
        final = [
            Standing(team, Record(**its), *rest) for team, its, *rest in noted.get("latest", ())
        ]
        played = self._tops.total()
        caption = f"{title or league.game.title}: " + (
            f"replay {played:,}" if played else "no replays yet"
        )
        latest = league_table(
            league.names, final or League(league.game, league.teams).table, caption
        )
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


def _league(stage: Stage) -> Panel:
    rounds = (
        (number, ", ".join(f"{one + 1} v {other + 1}" for one, other in it.fixtures))
        for number, it in enumerate(round_robin(USUAL_TEAMS), 1)
    )
    words = ["Play every other team once.", how_to_score(stage.game, fair_bonus(stage.game))]
    still = Still(words, [table(("Round", f"Fixtures for {USUAL_TEAMS} teams"), rounds)])
    return WithStills(LeagueDesk(stage.store, stage.game, stage.notes), lambda code: [still])


def _short(screen: Screen) -> Screen:
    return lambda stage: screen(replace(stage, game=shortest(stage.game)))


SCREENS: Screens = {
    "rules": _short(rules),
    "guess": tell(teaching.guess, draw=lambda game: trophy()),
    "league": _short(_league),
    "luck": _short(ManyLeagues),
    "verdict": tell(teaching.better_or_luckier, teaching.VERDICT, lambda game: trophy()),
    "method": tell(teaching.method, draw=lambda game: counters((WIN, DRAW, BONUS), "++")),
    "points": worked_example,  # its name in release 1.0's notebook
}
