"""A league under way: its game, its teams and the results so far."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from classroom.common.errors import ClassroomError
from classroom.common.frozen import freeze
from classroom.rules.game import Game
from classroom.school.league.fixtures import Fixture, Round, every_fixture, round_robin
from classroom.school.league.playing import played
from classroom.school.league.table import BONUS_FROM, Result, Standing, result_of, standings
from classroom.school.league.teams import Team, moved, team_names


class OtherResultError(ClassroomError):
    """A fixture has a result that the window which is changing it had not shown."""

    def __init__(self, result: Result) -> None:
        self.result = result
        super().__init__(f"This match already has a result: {result[0].score} – {result[1].score}.")


@dataclass(frozen=True)
class League:
    game: Game
    teams: tuple[Team, ...]
    results: Mapping[Fixture, Result] = field(default_factory=dict)
    id: str = field(default_factory=lambda: secrets.token_hex(4))  # a name may be used again
    bonus_from: int = BONUS_FROM
    class_title: str = ""  # whose pupils play in it. With none, any players are names, not ids.

    def __post_init__(self) -> None:
        freeze(self, "results")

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
        return standings(len(self.teams), self.results, self.bonus_from)

    @property
    def leaders(self) -> list[str]:
        return [self.teams[row.team].name for row in self.table if row.place == 1]

    def named(self, names: Sequence[str]) -> "League":
        pairs = zip(self.teams, team_names(names), strict=True)
        return replace(self, teams=tuple(replace(team, name=name) for team, name in pairs))

    def with_name(self, team: int, name: str) -> "League":
        return self.named([name if place == team else old for place, old in enumerate(self.names)])

    def moving(self, pupil: str, team: int) -> "League":
        return replace(self, teams=moved(self.teams, pupil, team))

    def with_result(self, fixture: Fixture, result: Result | None) -> "League":
        """The league with this result for the fixture. None means that it is to be played again."""
        results = {other: old for other, old in self.results.items() if other != fixture}
        return replace(self, results={**results, fixture: result} if result else results)

    def corrected(self, fixture: Fixture, seen: Result | None, result: Result | None) -> "League":
        """As `with_result`, but raises OtherResultError if the stored result is not `seen`."""
        if (stored := self.results.get(fixture)) and stored not in (seen, result):
            raise OtherResultError(stored)
        return self.with_result(fixture, result)

    def rolled(self, fixtures: Sequence[Fixture], code: str) -> "League":
        """The league after the computer's dice have played any of these fixtures with no result."""
        left = [one for one in fixtures if one not in self.results]
        results = map(result_of, played(self.game, (f"{code}{one}" for one in left)))
        return replace(self, results={**dict(zip(left, results, strict=True)), **self.results})
