"""A class's teams, which the class desk and a new league share. An absence lasts for one day."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from classroom.school.league.teams import Team, covering, moved, regrouped
from classroom.store.formats import Json, Kind, exactly


@dataclass(frozen=True)
class LineUp:
    """`teams` has the whole class. An absence changes only `playing`, so it can be undone."""

    teams: tuple[Team, ...] = ()
    away: tuple[str, ...] = ()  # in the order that they were marked
    day: str = ""

    @property
    def playing(self) -> tuple[Team, ...]:
        return covering(self.teams, self.away)

    def on(self, day: str, pupils: Sequence[str]) -> "LineUp":
        """The line-up for this day, with each of these pupils in a team, and nobody else."""
        away = tuple(it for it in self.away if it in pupils) if day == self.day else ()
        return LineUp(regrouped(self.teams, pupils), away, day)

    def without(self, pupil: str) -> "LineUp":
        return replace(self, away=tuple(dict.fromkeys((*self.away, pupil))))

    def with_back(self, pupil: str) -> "LineUp":
        return replace(self, away=tuple(it for it in self.away if it != pupil))

    def moving(self, pupil: str, team: int) -> "LineUp":
        return replace(self, teams=moved(self.teams, pupil, team))


def read_teams(stored: Sequence[Json]) -> tuple[Team, ...]:
    return tuple(
        Team(team["name"], tuple(map(str.strip, team["players"])), team["kicker"].strip())
        for team in stored
    )


# Version 1 holds names in place of ids, until `upgrade_teams` replaces them.
LINE_UP: Kind[LineUp] = Kind(
    "teams",
    "saved/teams",
    2,
    lambda it: LineUp(read_teams(it["teams"]), tuple(it["away"]), exactly(str, it["day"])),
    lambda it: {"teams": [*map(vars, it.teams)], "away": it.away, "day": it.day},
)
