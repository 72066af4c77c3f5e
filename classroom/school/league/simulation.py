"""Whole leagues by the thousand, with real dice, to see what luck alone does to a table."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

import numpy as np

from classroom.odds.paths import turn_points
from classroom.odds.scores import team_score
from classroom.odds.simulation import play_matches, roll_turns
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.school.league.fixtures import every_fixture
from classroom.school.league.playing import endless_overtime
from classroom.school.league.table import BONUS_FROM, Result, Side, Standing, standings

MOST_OVERTIME_TURNS = 20_000_000  # on average, in all the leagues together
_BATCH = 50_000


def extra_turns(game: Game) -> int:
    """The extra turns that the favourite gets: a quarter more than the other teams have."""
    return max(1, game.match_turns // 4)


def play_leagues(
    game: Game,
    teams: int,
    leagues: int,
    code: str,
    *,
    favourite: bool = False,
    bonus_from: int = BONUS_FROM,
) -> Iterator[list[Standing]]:
    """Each league's final table. As the favourite, team 0 has extra turns in every match."""
    fixtures = every_fixture(teams)
    if game.overtime:
        _check_overtime(game, leagues * len(fixtures))
    overtimes = _overtimes(game, code)
    equal = _sides(game, leagues * len(fixtures), code)
    longer = game.lasting(game.match_turns + extra_turns(game))
    better = _sides(longer, leagues * teams, f"{code}+") if favourite else equal
    for _ in range(leagues):
        results = {}
        for fixture in fixtures:
            first, second = (next(equal if team else better) for team in fixture)
            if game.overtime and first.score == second.score:
                first, second = map(_added, (first, second), next(overtimes))
            results[fixture] = first, second
        yield standings(teams, results, bonus_from)


def _sides(game: Game, matches: int, code: str) -> Iterator[Side]:
    """Simulated sides. The same dice are rolled twice: for the points, and for the tries."""
    scores = play_matches(game, matches, code).ravel().tolist()
    mains = play_matches(game.counting(game.main), matches, code).ravel().tolist()
    return map(Side, scores, mains)


def _check_overtime(game: Game, matches: int) -> None:
    turns = matches * team_score(game).level / turn_points(game).at_least(1)
    if turns > MOST_OVERTIME_TURNS:
        raise endless_overtime(f"It would go past the limit of {MOST_OVERTIME_TURNS:,} turns.")


def _overtimes(game: Game, code: str) -> Iterator[Result]:
    """Endless overtimes, made by cutting a long run of turns after each turn that scores."""
    sudden = game.rewritten(lambda line: replace(line, then=()) if game.worth(line) else line)
    left, rng = np.zeros((2, 0), np.int16), SeededRandom(code, "overtime")
    for batch in count():
        views = (sudden, sudden.counting(game.main))
        turns = np.hstack([left, [roll_turns(it, _BATCH, f"{code}-{batch}") for it in views]])
        *ended, left = np.split(turns, np.flatnonzero(turns[0]) + 1, axis=1)
        for one in ended:
            opener, other = (Side(*one[:, start::2].sum(axis=1).tolist()) for start in (0, 1))
            yield (opener, other) if rng.dice(1)[0] % 2 else (other, opener)


def _added(side: Side, extra: Side) -> Side:
    return Side(side.score + extra.score, side.mains + extra.mains)
