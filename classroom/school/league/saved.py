"""The leagues saved on this computer. Each holds its own rules, so it opens anywhere."""

from classroom.rules.files.reader import from_source
from classroom.school.league.boards import MATCH
from classroom.school.league.fixtures import Fixture, every_fixture
from classroom.school.league.line_ups import read_teams
from classroom.school.league.season import League
from classroom.school.league.table import BONUS_FROM, Side
from classroom.school.week import live_week
from classroom.store.files import safe_name
from classroom.store.formats import Json, exactly
from classroom.store.named import NamedRecords, title_key, titled
from classroom.store.store import Store


def _json(league: League) -> Json:
    return {
        "id": league.id,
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
    league = League(from_source(record["rules"]), teams, id=its_id, bonus_from=bonus_from)
    league = league.named([team.name for team in teams])
    fixtures = every_fixture(len(teams))
    for result in record["results"]:
        one, other = map(Side, result["score"], result["mains"])
        if not all(type(number) is int and number >= 0 for number in (*one, *other)):
            raise ValueError
        league = league.with_result(fixtures[fixtures.index(tuple(result["teams"]))], (one, other))
    return league


LEAGUE = titled("league", "saved/leagues", 2, _league, _json)


def leagues(store: Store) -> NamedRecords[League]:
    return NamedRecords(store, LEAGUE)


def chosen_league(store: Store) -> str:
    """The title of the league last opened in any window, or else of the one last saved."""
    titles, chosen = leagues(store).titles(), live_week(store, lambda _: None).value.league
    return chosen if chosen in titles else next(iter(titles), "")


def fixture_place(league: League, fixture: Fixture) -> str:
    """Where a fixture's scoreboard keeps its match."""
    return "league-{}_{}-{}_".format(league.id, *fixture)


def forget_matches(store: Store, league: League, fixture: Fixture | None = None) -> None:
    prefix = fixture_place(league, fixture) if fixture else f"league-{league.id}_"
    for key in store.keys(MATCH, prefix):
        store.delete(MATCH, key)
