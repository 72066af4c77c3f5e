"""A class's teams, which the class desk and a new league share. An absence lasts for one day."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from classroom.school.league.teams import Team, moved, regrouped
from classroom.store.formats import Json, Kind, exactly


@dataclass(frozen=True)
class LineUp:
    teams: tuple[Team, ...] = ()
    away: frozenset[str] = frozenset()
    day: str = ""

    def on(self, day: str, pupils: Sequence[str]) -> "LineUp":
        """The line-up for this day, with everyone who is here in a team, and nobody else."""
        away = self.away.intersection(pupils) if day == self.day else frozenset()
        return LineUp(regrouped(self.teams, [it for it in pupils if it not in away]), away, day)

    def marked(self, pupil: str, *, away: bool) -> "LineUp":
        return replace(self, away=self.away | {pupil} if away else self.away - {pupil})

    def moving(self, pupil: str, team: int) -> "LineUp":
        return replace(self, teams=moved(self.teams, pupil, team))


def read_teams(stored: Sequence[Json]) -> tuple[Team, ...]:
    return tuple(
        Team(team["name"], tuple(map(str.strip, team["players"])), team["kicker"].strip())
        for team in stored
    )


LINE_UP: Kind[LineUp] = Kind(
    "teams",
    "saved/teams",
    1,
    lambda it: LineUp(read_teams(it["teams"]), frozenset(it["away"]), exactly(str, it["day"])),
    lambda it: {"teams": [*map(vars, it.teams)], "away": sorted(it.away), "day": it.day},
)
