"""A league under way: its game, its teams and the results so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from classroom.league.fixtures import Fixture, Round, every_fixture, round_robin
from classroom.league.table import Result, Standing, result_of, standings
from classroom.league.teams import Team, team_names
from classroom.rules.game import Game
from classroom.rules.match import Match


@dataclass(frozen=True)
class League:
    game: Game
    teams: tuple[Team, ...]
    results: Mapping[Fixture, Result] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        return [team.name for team in self.teams]

    @property
    def rounds(self) -> list[Round]:
        return round_robin(len(self.teams))

    @property
    def to_play(self) -> list[Fixture]:
        return [one for one in every_fixture(len(self.teams)) if one not in self.results]

    @property
    def table(self) -> list[Standing]:
        return standings(len(self.teams), self.results)

    @property
    def leaders(self) -> list[str]:
        return [self.teams[row.team].name for row in self.table if row.place == 1]

    def named(self, names: Sequence[str]) -> "League":
        pairs = zip(self.teams, team_names(names), strict=True)
        return replace(self, teams=tuple(replace(team, name=name) for team, name in pairs))

    def with_result(self, fixture: Fixture, result: Result | None) -> "League":
        """A new result, a corrected one, or with None a match that is to be played again."""
        results = {played: old for played, old in self.results.items() if played != fixture}
        return replace(self, results={**results, fixture: result} if result else results)

    def rolled(self, fixtures: Sequence[Fixture], code: str) -> "League":
        """With those of these matches that have no result played by the computer's dice."""
        start = Match.start(self.game)
        rolled = {one: result_of(start.played(f"{code}{one}")) for one in fixtures}
        return replace(self, results={**rolled, **self.results})
