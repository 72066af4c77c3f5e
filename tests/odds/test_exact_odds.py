"""Exact odds against brute force over dice, for the built-in games and for random charts."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb

import brute
import pytest
from charts import BUILT_IN, FLAVOURS, built_in, chart, fits, game_of, games, rule_files, throws
from hypothesis import assume, find, given, settings
from hypothesis import strategies as st

from classroom import ClassroomError, load_game, team_score
from classroom.odds import simulation
from classroom.odds.distribution import Distribution, decimal_text, fraction_text, percent
from classroom.odds.paths import chance_of, paths, routes, turn_points
from classroom.odds.polynomials import power
from classroom.odds.scores import times_scored
from classroom.odds.spread import ordinary
from classroom.odds.ways import (
    can_make,
    count_ways,
    fits_in_match,
    impossible_scores,
    last_gap,
    possible_scores,
    scoring_values,
    ways_to,
)
from classroom.odds.winning import BEST, Outlook, best_play, can_look_ahead
from classroom.rules.match import Choice, Match
from classroom.rules.wording.real_dice import play_typed

VALUES = st.lists(st.integers(1, 12), min_size=1, max_size=4, unique=True)
PLANS = st.sampled_from([BEST, "volley", "lob"])


def agrees_with_brute_force(game):
    assert dict(turn_points(game)) == brute.turn_points(game)
    assert dict(team_score(game)) == brute.team_score(game)
    assert dict(times_scored(game, game.main)) == brute.team_score(game, game.main)
    for event in game.points:
        assert chance_of(game, event) == brute.event_chance(game, event)
    reachable = brute.reachable(game)
    assert possible_scores(game) == sorted(reachable)
    assert impossible_scores(game) == [n for n in range(max(reachable)) if n not in reachable]
    assert list(scoring_values(game)) == brute.values(game)


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_games(name):
    agrees_with_brute_force(built_in(name))


@pytest.mark.parametrize("flavour", FLAVOURS)
@settings(max_examples=12)
@given(data=st.data())
def test_random_charts(flavour, data):
    rules = data.draw(rule_files([flavour, "cards"]))
    game = game_of(rules)
    assert {roll.key for roll in game.rolls} == set(rules["roll"])
    for roll in game.rolls:
        rows = rules["roll"][roll.key]["outcomes"]
        for throw in throws(roll.dice):
            first = next(row for row in rows if fits(row["on"], throw))
            assert roll.lines[throw].name == first["name"]
    agrees_with_brute_force(game)


@pytest.mark.parametrize(
    ("flavour", "shows"),
    [
        ("cards", lambda game: game.has_cards),
        ("choices", lambda game: len(game.opening.outcomes[0].then) == 2),
        ("always scores", lambda game: 0 not in turn_points(game)),
        ("twos", lambda game: last_gap(scoring_values(game)) is None),
        ("no gaps", lambda game: not impossible_scores(game)),
        ("many dice", lambda game: max(path.out_of for path in paths(game.opening)) > 6**6),
    ],
)
def test_the_random_charts_include_each_awkward_kind(flavour, shows):
    assert shows(find(games([flavour]), shows, settings=settings(phases=["generate"])))


@given(games(["plain", "cards", "choices"]))
def test_the_simulations_table_holds_every_fall_of_the_dice_once(game):
    assume(simulation._most_dice(game.opening) <= 6)
    table, expected = simulation._every_fall(game).tolist(), Counter()
    for rows, chance in brute.endings(game.opening).items():
        card = any(row.miss_turn for row in rows)
        expected[brute.worth(game, rows) + card * simulation._CARD] += chance * len(table)
    assert Counter(table) == expected


@given(
    st.dictionaries(st.integers(0, 9), st.integers(1, 50), min_size=1, max_size=4),
    st.integers(1, 9),
)
def test_a_power_is_repeated_multiplication(weights, times):
    product = {0: 1}
    for _ in range(times):
        product = {
            total: sum(ways * product.get(total - value, 0) for value, ways in weights.items())
            for total in range(max(product) + 10)
        }
    assert {n: w for n, w in power(weights, times).items() if w} == {
        n: w for n, w in product.items() if w
    }


def test_a_long_match_is_still_exact():
    score = team_score(load_game("rugby").lasting(240))
    assert (score.mean, score[0]) == (240 * Fraction(47, 54), Fraction(5, 6) ** 240)
    assert sum(score.values()) == 1


@given(VALUES, st.integers(0, 30))
def test_ways_to_a_score(values, score):
    ways = brute.sums(score, values)
    assert list(ways_to(score, values)) == sorted(ways, reverse=True)
    assert count_ways(values, score)[score:] == [len(ways)]
    assert can_make(values, score)[score:] == [bool(ways)]


@given(VALUES)
def test_the_last_gap(values):
    made = {0}
    for score in range(200):
        made |= {score + value for value in values} if score in made else set()
    gaps = [score for score in range(200) if score not in made]
    assert last_gap(values) == (None if gaps and gaps[-1] > 150 else max(gaps, default=0))


@given(games(["cards", "always scores", "choices"], most_turns=4))
def test_which_ways_fit_in_a_match(game):
    def add(way, points):
        return tuple(sorted((*way, points), reverse=True)) if points else way

    played = brute.reachable(game, (), add)
    some = [*scoring_values(game)[:3], 99][::-1]
    for length in range(game.match_turns + 2):
        for way in combinations_with_replacement(some, length):
            assert fits_in_match(game, way) == (way in played), way


@settings(max_examples=25)
@given(games(["cards", "choices", "always scores"], most_turns=2), PLANS, PLANS)
def test_the_chance_of_winning_at_every_step_of_a_match(game, plan, other_plan):
    outlook, chances = Outlook(game, (plan, other_plan)), brute.winner((plan, other_plan))
    match = Match.start(game)
    if game.toss:
        starts = [chances(match.after(first)) for first in (0, 1)]
        assert outlook.now(match) == tuple((a + b) / 2 for a, b in zip(*starts, strict=True))
    else:
        assert outlook.before_toss() == outlook.at_start() == chances(match)
    for code in ("otter", "heron", "mole"):
        match = Match.start(game)
        while not match.finished and len(match.moves) < 30:
            match = match.rolled(code)
            assert outlook.now(match) == chances(match)


def test_the_chance_of_winning_in_footballs_overtime_and_after_each_choice():
    game = load_game("football").lasting(2)
    outlook, chances = best_play(game), brute.winner((BEST, BEST))
    match = Match.start(game)
    for dice in ("1 2", "1 2", "1 2", "1 2", "2", "4 6", "6", "1 2", "5 6", "1"):
        match = play_typed(match, dice)
        assert outlook.now(match) == chances(match)
    assert outlook.now(match) == (0, 1)
    for dice, index, lead in (("3 3", 0, 6), ("3 3 2  1 2  1 2  4 4", 3, -1)):
        match = play_typed(Match.start(game), dice)
        assert isinstance(match.awaiting, Choice)
        for roll in match.awaiting.rolls:
            expected = chances(match.after(roll.key))[match.team]
            assert outlook.after_choosing(roll, index, lead) == expected


def test_two_plans_that_never_score_in_overtime_are_level():
    rolls = {
        "shot": {"dice": 1, "outcomes": [{"on": "otherwise", "name": "In", "scores": "goal"}]},
        "idle": {"dice": 1, "outcomes": [{"on": "otherwise", "name": "Out"}]},
    }
    game = chart(("otherwise", {"then": ["shot", "idle"]}), rolls=rolls)
    assert Outlook(game, ("idle", "idle")).at_start() == (0, 0)
    assert Outlook(game, ("idle", "shot")).at_start() == (0, 1)


def test_rugbys_chances_of_winning_follow_from_its_final_scores():
    game = load_game("rugby", "sevens", "yellow-card")
    each = (1 - team_score(game).level) / 2
    assert best_play(game).now(Match.start(game)) == (each, each)


def test_looking_ahead_has_a_stated_limit():
    rugby = load_game("rugby")
    assert can_look_ahead(rugby.lasting(40))
    assert not can_look_ahead(rugby.lasting(41))
    big = {"points": {"goal": 50}, "turns": 20}
    assert can_look_ahead(chart(("otherwise", {"scores": "goal"}), **big))
    assert not can_look_ahead(chart(("otherwise", {"scores": "goal"}), **big).lasting(21))
    with pytest.raises(ClassroomError, match="at most 40 turns"):
        Outlook(rugby.lasting(41))


def test_a_path_keeps_its_counts_unreduced():
    direct, by_a_break = routes(load_game("rugby").opening, "try")
    assert (direct.working, by_a_break.working) == ("2/36", "6/36 × 2/6")
    assert (by_a_break.name, by_a_break.ways, by_a_break.out_of) == ("Line break → Try", 12, 216)


def test_a_distribution_answers_questions_about_itself():
    spread = Distribution({5: 1, 0: 1, 9: 0, 2: 8})
    assert list(spread) == [0, 2, 5]
    assert (len(spread), 9 in spread, 2 in spread, spread.chance(9)) == (3, False, True, 0)
    assert (spread.at_least(2), spread.at_least(6)) == (Fraction(9, 10), 0)
    assert (spread.mean, spread.level) == (Fraction(21, 10), Fraction(66, 100))
    assert spread.middle() == (2, 2)
    assert spread.middle(Fraction(81, 100)) == (0, 5)


def test_numbers_as_text():
    assert fraction_text(Fraction(1, 10**5000)) == "1/1" + "0" * 5000
    assert [fraction_text(Fraction(n, 2)) for n in (0, 4, 1)] == ["0", "2", "1/2"]
    assert [decimal_text(Fraction(n, 200), 2) for n in (0, 1, 199)] == ["0.00", "0.01", "1.00"]
    shown = [percent(Fraction(n, 10_000)) for n in (4, 5, 9994, 9995, 10_000)]
    assert shown == ["under 0.1%", "0.1%", "99.9%", "over 99.9%", "100%"]


@pytest.mark.parametrize("trials", [1, 10, 36, 100, 540])
@pytest.mark.parametrize("chance", [Fraction(n, 36) for n in (1, 4, 18, 35)])
def test_the_ordinary_range_holds_nineteen_classes_in_twenty(chance, trials):
    low, high = ordinary(chance, trials)
    assert 0 <= low <= high <= trials
    inside = (
        comb(trials, n) * chance**n * (1 - chance) ** (trials - n) for n in range(low, high + 1)
    )
    assert sum(inside) >= Fraction(19, 20)
