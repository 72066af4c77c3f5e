"""Matches played roll by roll, bulk simulation and exact odds tell one story."""

import tracemalloc
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import sqrt

import numpy as np
import pytest
from charts import BUILT_IN, built_in, games, to_the_end
from hypothesis import given, settings

from classroom import ClassroomError, load_game, simulate, team_score
from classroom.odds.paths import turn_points
from classroom.odds.simulation import roll_turns
from classroom.rules.match import Match

Z = 4  # honest dice fail one comparison in about 30,000


def fits(seen, exact):
    """Pearson's chi-squared test, with rare neighbours pooled, by Wilson and Hilferty's limit."""
    seen, cells = Counter(seen), [[0, 0.0]]
    if not seen.keys() <= exact.keys():
        return False
    for value, chance in exact.items():
        if cells[-1][1] >= 10:
            cells.append([0, 0.0])
        cells[-1][0] += seen[value]
        cells[-1][1] += float(chance) * seen.total()
    if cells[-1][1] < 10 and cells[1:]:
        cells[-2:] = [[a + b for a, b in zip(*cells[-2:], strict=True)]]
    statistic = sum((count - expected) ** 2 / expected for count, expected in cells)
    freedom = max(1, len(cells) - 1)
    return statistic < freedom * (1 - 2 / (9 * freedom) + Z * sqrt(2 / (9 * freedom))) ** 3


@cache
def roll_by_roll(game):
    """The points of each turn that was played, each team's score, and the turns lost to cards."""
    points, scores, lost = [], [], 0
    for number in range(2400 // game.match_turns):
        match = to_the_end(Match.start(game), f"otter{number}")
        turns = [turn for turn in match.turns if turn.period < game.periods]
        points += [turn.points for turn in turns if turn.throws]
        scores += [sum(turn.points for turn in turns if turn.team == team) for team in (0, 1)]
        lost += sum(not turn.throws for turn in turns)
    return points, scores, lost


def matches_agree(played, exact):
    points, scores, _ = roll_by_roll(played)
    return fits(points, turn_points(exact)) and fits(scores, team_score(exact))


def bulk_agrees(simulated, exact, matches=50_000):
    def tally(values):
        return {value: count for value, count in enumerate(np.bincount(values).tolist()) if count}

    scores = simulate(simulated, matches, code="otter").scores
    draws = int((scores[:, 0] == scores[:, 1]).sum())
    level = team_score(exact).level
    return (
        fits(tally(scores.ravel()), team_score(exact))
        and fits({0: draws, 1: matches - draws}, {0: level, 1: 1 - level})
        and fits(tally(roll_turns(simulated, 4 * matches, code="otter")), turn_points(exact))
    )


def one_face_changed(game, key):
    """The same game, but one throw of this roll has moved from a row that counts to the last."""

    def rebuilt(roll):
        rows = [replace(row, then=tuple(map(rebuilt, row.then))) for row in roll.outcomes]
        if roll.key == key:
            place = next(n for n, row in enumerate(rows) if row.scores or row.miss_turn)
            moved, *kept = rows[place].faces
            rows[-1] = replace(rows[-1], faces=(*rows[-1].faces, moved))
            rows[place] = replace(rows[place], faces=tuple(kept))
        return replace(roll, outcomes=tuple(rows))

    return replace(game, opening=rebuilt(game.opening))


@pytest.mark.parametrize("name", BUILT_IN)
def test_all_three_agree(name):
    game = built_in(name)
    assert matches_agree(game, game)
    assert bulk_agrees(game, game)


@pytest.mark.parametrize(
    ("name", "key"),
    [("rugby", "conversion"), ("rugby league", "conversion"), ("football", "kick")],
)
def test_one_changed_face_is_caught_whichever_of_the_three_has_it(name, key):
    game = built_in(name)
    wrong = one_face_changed(game, key)
    assert not matches_agree(wrong, game)
    assert not bulk_agrees(wrong, game)
    assert not matches_agree(game, wrong)
    assert not bulk_agrees(game, wrong)


@pytest.mark.parametrize("name", [name for name in BUILT_IN if name.count(" ") < 2])
def test_a_changed_face_is_caught_in_bulk_on_every_roll_that_is_played(name):
    game = built_in(name)
    for roll in game.rolls:
        if (name, roll.key) != ("football", "two"):
            wrong = one_face_changed(game, roll.key)
            assert not bulk_agrees(wrong, game), roll.key


def test_cards_cost_as_many_turns_as_they_should():
    game = built_in("rugby yellow-card")
    _, scores, lost = roll_by_roll(game)
    turns = len(scores) * game.match_turns
    missed = 1 - team_score(game).mean / (turn_points(game).mean * game.match_turns)
    assert fits({0: lost, 1: turns - lost}, {0: missed, 1: 1 - missed})
    assert not fits({0: lost, 1: turns - lost}, {0: 2 * missed, 1: 1 - 2 * missed})


@settings(max_examples=25)
@given(games(["cards", "choices", "always scores", "many dice"]))
def test_bulk_dice_agree_on_random_charts(game):
    assert bulk_agrees(game, game, matches=10_000)


def test_a_code_repeats_a_simulation():
    game = load_game("rugby")
    first = simulate(game, 3000, code="otter").scores
    assert first.shape == (3000, 2)
    assert (first == simulate(game, np.int64(3000), code=" OTTER").scores).all()
    assert (first != simulate(game, 3000, code="heron").scores).any()
    assert (simulate(game, 3000).scores != simulate(game, 3000).scores).any()


def test_memory_beyond_the_result_does_not_grow():
    def extra(matches):
        tracemalloc.start()
        scores = simulate(load_game("rugby", "yellow-card"), matches).scores
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak - scores.nbytes

    assert extra(400_000) < 1.5 * extra(20_000)


@pytest.mark.parametrize("matches", [0, -1, 10**9, 2.5, "ten", None, True, Fraction(1, 2)])
def test_a_silly_number_of_matches_is_refused_at_once(matches):
    with pytest.raises(ClassroomError, match="from 1 to 10,000,000"):
        simulate(load_game("rugby"), matches)


def test_long_matches_have_a_lower_limit_and_a_name_will_do_for_a_game():
    with pytest.raises(ClassroomError, match="from 1 to 1,000,000"):
        simulate(load_game("rugby").lasting(500), 1_000_001)
    assert simulate("rugby", 10).scores.shape == (10, 2)
