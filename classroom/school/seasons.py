"""Whole leagues by the thousand, with real dice, to see what luck alone does to a table."""

from collections.abc import Iterator

from classroom.league.fixtures import every_fixture
from classroom.league.table import Result, Side, Standing, result_of, standings
from classroom.rules.game import Game
from classroom.rules.match import OVERTIME_DIE, Match
from classroom.simulation import play_matches


def extra_turns(game: Game) -> int:
    """What makes a team truly better: a quarter more turns than the others."""
    return max(1, game.match_turns // 4)


def play_leagues(
    game: Game, teams: int, leagues: int, code: str, *, favourite: bool = False
) -> Iterator[list[Standing]]:
    """Each league's final table. As the favourite, team 0 has extra turns in every match."""
    fixtures = every_fixture(teams)
    equal = _sides(game, leagues * len(fixtures), code)
    longer = game.lasting(game.match_turns + extra_turns(game))
    better = _sides(longer, leagues * teams, f"{code}+") if favourite else equal
    for league in range(leagues):
        results = {}
        for fixture in fixtures:
            first, second = (next(equal if team else better) for team in fixture)
            if game.overtime and first.score == second.score:
                first, second = _overtime(game, (first, second), f"{code}{league}{fixture}")
            results[fixture] = first, second
        yield standings(teams, results)


def _sides(game: Game, matches: int, code: str) -> Iterator[Side]:
    """One code gives the same dice twice: once to add up the points, once to count the tries."""
    scores = play_matches(game, matches, code).ravel().tolist()
    mains = play_matches(game.counting(game.main), matches, code).ravel().tolist()
    return map(Side, scores, mains)


def _overtime(game: Game, level: Result, code: str) -> Result:
    extra = result_of(Match(game, OVERTIME_DIE, period=game.periods).played(code))
    first, second = (
        Side(side.score + more.score, side.mains + more.mains)
        for side, more in zip(level, extra, strict=True)
    )
    return first, second
