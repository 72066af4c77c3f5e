"""League points and the table.

A loss earns nothing. The bonus is for the game's main score, and is given whatever the result.
Teams level on league points share a place, and are listed by points difference.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from classroom.figures.figures import Table, table
from classroom.odds.scores import times_scored
from classroom.rules.game import Game
from classroom.rules.match import Match
from classroom.rules.wording.words import plural
from classroom.school.league.fixtures import Fixture

WIN, DRAW, BONUS = 4, 2, 1
BONUS_FROM = 4  # main scores, unless a league sets another number
_TOO_RARE = Fraction(1, 15)  # for a bonus to be worth playing for


class Side(NamedTuple):
    """What one team did in one match."""

    score: int
    mains: int  # its tries, touchdowns or goals

    def bonus(self, bonus_from: int = BONUS_FROM) -> int:
        return BONUS if self.mains >= bonus_from else 0


Result = tuple[Side, Side]


def result_of(match: Match) -> Result:
    first, second = (Side(match.score[t], match.count(match.game.main, t)) for t in (0, 1))
    return first, second


@dataclass(frozen=True)
class Record:
    """One team's matches so far."""

    won: int = 0
    drawn: int = 0
    lost: int = 0
    bonus: int = 0
    scored: int = 0
    conceded: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def points(self) -> int:
        return WIN * self.won + DRAW * self.drawn + self.bonus

    @property
    def difference(self) -> int:
        return self.scored - self.conceded


def record_of(matches: Sequence[Result], bonus_from: int = BONUS_FROM) -> Record:
    """A team's record from its results, in each of which its own side comes first."""
    won = sum(own.score > other.score for own, other in matches)
    lost = sum(own.score < other.score for own, other in matches)
    return Record(
        won=won,
        drawn=len(matches) - won - lost,
        lost=lost,
        bonus=sum(own.bonus(bonus_from) for own, _ in matches),
        scored=sum(own.score for own, _ in matches),
        conceded=sum(other.score for _, other in matches),
    )


class Standing(NamedTuple):
    team: int
    record: Record
    place: int
    shared: bool


def standings(
    teams: int, results: Mapping[Fixture, Result], bonus_from: int = BONUS_FROM
) -> list[Standing]:
    """The table, from the top."""
    matches: list[list[Result]] = [[] for _ in range(teams)]
    for (first, second), result in results.items():
        matches[first].append(result)
        matches[second].append((result[1], result[0]))
    records = [record_of(own, bonus_from) for own in matches]
    points = sorted((record.points for record in records), reverse=True)
    rows = (
        Standing(team, record, points.index(record.points) + 1, points.count(record.points) > 1)
        for team, record in enumerate(records)
    )
    return sorted(rows, key=lambda row: (row.place, -row.record.difference))


def gap(rows: Sequence[Standing]) -> int:
    """League points from the top of a table to the bottom."""
    return rows[0].record.points - rows[-1].record.points


def league_table(names: Sequence[str], rows: Sequence[Standing], caption: str = "") -> Table:
    header = ("Place", "Team", "Played", "Won", "Drawn", "Lost", "Diff.", "Bonus", "Points")
    cells = (
        (
            (f"={place}" if shared else place) if any(row.record.played for row in rows) else "–",
            names[team],
            *(its.played, its.won, its.drawn, its.lost, signed(its.difference)),
            *(its.bonus, its.points),
        )
        for team, its, place, shared in rows
    )
    return table(header, cells, caption)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def fair_bonus(game: Game) -> int:
    """How many main scores earn a bonus: fewer than usual if a short match seldom has so many."""
    counts = times_scored(game.lasting(min(game.match_turns, 40)), game.main)
    return next((n for n in range(BONUS_FROM, 1, -1) if counts.at_least(n) >= _TOO_RARE), 1)


def how_to_score(game: Game, bonus_from: int = BONUS_FROM) -> str:
    draw = "" if game.overtime else f", a draw {DRAW}"
    return (
        f"A win earns {WIN} league points{draw} and a loss 0. Scoring {bonus_from} or more "
        f"{plural(game.main)} in a match earns {BONUS} bonus point, even in a loss."
    )
