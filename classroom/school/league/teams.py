"""Choosing pupils fairly: one at a time, or into teams."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from unicodedata import normalize

from classroom.common.errors import ClassroomError, quoted
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import counted

TEAM_NAMES = (
    *("Otters", "Foxes", "Hawks", "Badgers", "Sharks", "Tigers", "Ravens", "Pandas", "Wolves"),
    *("Eagles", "Lions", "Geckos", "Herons", "Koalas", "Newts", "Zebras", "Moles", "Cobras"),
    *("Yaks", "Jaguars"),
)
MOST_TEAMS = len(TEAM_NAMES)
USUAL_TEAMS = 6
LONGEST_TEAM_NAME = 30


@dataclass(frozen=True)
class Team:
    name: str
    players: tuple[str, ...] = ()  # pupils' ids
    kicker: str = ""


def fair_teams(pupils: Sequence[str], how_many: int, rng: SeededRandom) -> tuple[Team, ...]:
    """Random teams whose sizes differ by one at most. Each team's first pupil is its kicker."""
    check_how_many(how_many)
    if len(pupils) < how_many:
        raise ClassroomError(
            f"{how_many} teams cannot be made from {counted(len(pupils), 'pupil')}. "
            "Choose fewer teams, or check who is away."
        )
    dealt = rng.shuffled(pupils)
    return tuple(
        Team(name, tuple(dealt[place::how_many]), dealt[place])
        for place, name in enumerate(TEAM_NAMES[:how_many])
    )


def regrouped(teams: Sequence[Team], present: Sequence[str]) -> tuple[Team, ...]:
    """The same teams for these pupils, with as few moves as keep them as fair as they were."""
    if not teams:
        return ()
    sizes = [len(team.players) for team in teams]
    here, placed = set(present), {pupil for team in teams for pupil in team.players}
    groups = [[pupil for pupil in team.players if pupil in here] for team in teams]
    for pupil in (pupil for pupil in present if pupil not in placed):
        min(groups, key=len).append(pupil)
    while max(map(len, groups)) - min(map(len, groups)) > max(1, max(sizes) - min(sizes)):
        min(groups, key=len).append(max(groups, key=len).pop())
    return tuple(map(_of, teams, groups))


def covering(teams: Sequence[Team], away: Sequence[str]) -> tuple[Team, ...]:
    """The teams without these pupils. One that is left two short borrows from the largest."""
    groups = [list(team.players) for team in teams]
    for pupil in away:
        for group in (it for it in groups if pupil in it):
            group.remove(pupil)
            if len(largest := max(groups, key=len)) - len(group) > 1:
                group.append(largest.pop(1))  # not its kicker, nor a pupil just moved there
    return tuple(map(_of, teams, groups))


def keeping(teams: Sequence[Team], pupils: Collection[str]) -> tuple[Team, ...]:
    """The teams with only these pupils in them. Nobody is moved."""
    return tuple(_of(team, [it for it in team.players if it in pupils]) for team in teams)


def renamed(teams: Sequence[Team], names: Mapping[str, str]) -> tuple[Team, ...]:
    """The teams with each player who is a key of `names` replaced by its value."""
    return tuple(
        Team(
            team.name,
            tuple(names.get(it, it) for it in team.players),
            names.get(team.kicker, team.kicker),
        )
        for team in teams
    )


def moved(teams: Sequence[Team], pupil: str, to: int) -> tuple[Team, ...]:
    if to >= len(teams) or teams[to].players == (pupil,):
        return tuple(teams)
    if any(team.players == (pupil,) for team in teams):
        raise ClassroomError("That would leave a team empty. Move someone else to it first.")
    groups = [[one for one in team.players if one != pupil] for team in teams]
    groups[to].append(pupil)
    return tuple(map(_of, teams, groups))


def _of(team: Team, players: Sequence[str]) -> Team:
    kicker = team.kicker if team.kicker in players else next(iter(players), "")
    return Team(team.name, tuple(players), kicker)


def check_how_many(teams: int) -> None:
    if not 2 <= teams <= MOST_TEAMS:
        raise ClassroomError(f"There can be 2 to {MOST_TEAMS} teams, not {teams}.")


def team_names(typed: Sequence[str]) -> list[str]:
    """The typed team names, tidied, and checked to be all different."""
    names = [" ".join(normalize("NFC", name).split()) for name in typed]
    check_how_many(len(names))
    for place, name in enumerate(names):
        if not 0 < len(name) <= LONGEST_TEAM_NAME:
            raise ClassroomError(
                f"Give team {place + 1} a name of 1 to {LONGEST_TEAM_NAME} letters."
            )
        if name.casefold() in map(str.casefold, names[:place]):
            raise ClassroomError(f"Two teams are called {quoted(name)}. Change one of them.")
    return names


@dataclass
class Hat:
    """Names out of a hat. Nobody comes out twice until everyone who is here has had a turn."""

    picked: list[str] = field(default_factory=list)

    def waiting(self, present: Collection[str]) -> list[str]:
        picked = set(self.picked)
        return [pupil for pupil in present if pupil not in picked]

    def draw(self, present: Collection[str], rng: SeededRandom) -> str:
        if not present:
            raise ClassroomError("Everyone is marked as away. Mark someone as here.")
        waiting = self.waiting(present)
        if not waiting:  # a new round, which does not open with the pupil who closed the last
            waiting = [pupil for pupil in present if pupil != self.picked[-1]] or list(present)
            self.picked = []
        self.picked.append(rng.pick(waiting))
        return self.picked[-1]
