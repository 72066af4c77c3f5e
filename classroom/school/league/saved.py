"""The leagues saved on this computer. Each holds its own rules, so it opens anywhere."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from classroom.common.errors import ClassroomError
from classroom.rules.files.reader import from_source
from classroom.school.classlists.classes import class_prefix, saved_classes
from classroom.school.league.boards import MATCH
from classroom.school.league.fixtures import Fixture, every_fixture
from classroom.school.league.line_ups import LINE_UP, LineUp, read_teams
from classroom.school.league.season import League
from classroom.school.league.table import BONUS_FROM, Side
from classroom.school.league.teams import renamed
from classroom.school.week import live_week
from classroom.store.files import safe_name
from classroom.store.formats import Json, exactly
from classroom.store.named import NamedRecords, title_key, titled
from classroom.store.store import Report, Store


def _json(league: League) -> Json:
    return {
        "id": league.id,
        "class": league.class_title,
        "rules": league.game.source.to_json(),
        "bonus_from": league.bonus_from,
        "teams": [*map(vars, league.teams)],
        "results": [
            {"teams": fixture, "score": [one.score, other.score], "mains": [one.mains, other.mains]}
            for fixture, (one, other) in league.results.items()
        ],
    }


def _league(record: Json) -> League:
    teams = read_teams(record["teams"])
    its_id = safe_name(exactly(str, record.get("id", title_key(record["name"]))))
    bonus_from = exactly(int, record.get("bonus_from", BONUS_FROM))
    game, class_title = from_source(record["rules"]), exactly(str, record.get("class", ""))
    league = League(game, teams, id=its_id, bonus_from=bonus_from, class_title=class_title)
    league = league.named([team.name for team in teams])
    fixtures = every_fixture(len(teams))
    for result in record["results"]:
        one, other = map(Side, result["score"], result["mains"])
        if not all(type(number) is int and number >= 0 for number in (*one, *other)):
            raise ValueError
        league = league.with_result(fixtures[fixtures.index(tuple(result["teams"]))], (one, other))
    return league


LEAGUE = titled("league", "saved/leagues", 3, _league, _json)


def leagues(store: Store) -> NamedRecords[League]:
    return NamedRecords(store, LEAGUE)


def class_leagues(
    store: Store, class_title: str, report: Report | None = None
) -> dict[str, League]:
    """A class's leagues and those of no class, by title, with the latest saved first."""
    wanted = "", class_title.casefold()
    found = store.list(LEAGUE, report=report).values()
    return {title: it for title, it in found if it.class_title.casefold() in wanted}


def chosen_league(store: Store, class_title: str) -> str:
    """The title of the league last opened for this class, or else of its latest, or else ""."""
    upgrade_teams(store)
    found, chosen = class_leagues(store, class_title), live_week(store).value.of(class_title).league
    own = (title for title, it in found.items() if it.class_title or not class_title)
    return chosen if chosen in found else next(own, "")


def upgrade_teams(store: Store) -> None:
    """Put ids in place of the names that releases 1.0 and 1.1 kept in teams and leagues.

    A league joins the saved class that has most of its players. Any other player stays as a name.
    """
    ids = {
        title: {pupil.label: pupil.id for pupil in register.pupils}
        for title, register in saved_classes(store).items()
    }

    def line_up(title: str, now: LineUp | None) -> LineUp | None:
        if not now or (teams := renamed(now.teams, ids[title])) == now.teams:
            return now
        return replace(now, teams=teams, away=tuple(ids[title].get(it, it) for it in now.away))

    def league(now: tuple[str, League] | None) -> tuple[str, League] | None:
        if not now or now[1].class_title or not ids:
            return now
        title, old = now
        players = {it for team in old.teams for it in team.players}
        best = max(ids, key=lambda it: len(players & ids[it].keys()))
        if 2 * len(players & ids[best].keys()) <= len(players):
            return now
        return title, replace(old, teams=renamed(old.teams, ids[best]), class_title=best)

    with suppress(ClassroomError):  # in a read-only folder, the names are used as they are
        for title in ids:
            for key, stored in store.list(LINE_UP, class_prefix(title)).items():
                if line_up(title, stored) is not stored:
                    store.update(LINE_UP, key, partial(line_up, title))
        for key, titled_league in store.list(LEAGUE).items():
            if league(titled_league) is not titled_league:
                store.update(LEAGUE, key, league)


def fixture_place(league: League, fixture: Fixture) -> str:
    """Where a fixture's scoreboard keeps its match."""
    return "league-{}_{}-{}_".format(league.id, *fixture)


def forget_matches(store: Store, league: League, fixture: Fixture | None = None) -> None:
    prefix = fixture_place(league, fixture) if fixture else f"league-{league.id}_"
    for key in store.keys(MATCH, prefix):
        store.delete(MATCH, key)
