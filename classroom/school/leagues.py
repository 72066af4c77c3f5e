"""The leagues saved on this computer. Each holds its own rules, so it opens anywhere."""

from typing import Any

from classroom.league.fixtures import every_fixture
from classroom.league.season import League
from classroom.league.table import Side
from classroom.league.teams import Team
from classroom.rules.reader import from_recipe
from classroom.school.shelf import Shelf

LEAGUES = Shelf("league", "leagues", version=1)


def load_league(name: str) -> League:
    return LEAGUES.load(name, _league)


def save_league(name: str, league: League, *, replace: bool = False) -> None:
    record = {
        "rules": league.game.recipe.to_json(),
        "teams": [
            {"name": team.name, "players": team.players, "kicker": team.kicker}
            for team in league.teams
        ],
        "results": [
            {"teams": fixture, "score": [one.score, other.score], "mains": [one.mains, other.mains]}
            for fixture, (one, other) in league.results.items()
        ],
    }
    LEAGUES.save(name, record, replace=replace)


def _league(record: dict[str, Any]) -> League:
    teams = tuple(
        Team(team["name"], tuple(map(str.strip, team["players"])), team["kicker"].strip())
        for team in record["teams"]
    )
    league = League(from_recipe(record["rules"]), teams).named([team.name for team in teams])
    fixtures = every_fixture(len(teams))
    for result in record["results"]:
        one, other = map(Side, result["score"], result["mains"])
        if not all(type(number) is int and number >= 0 for number in (*one, *other)):
            raise ValueError
        league = league.with_result(fixtures[fixtures.index(tuple(result["teams"]))], (one, other))
    return league
