"""Teams, fixtures, the table, and leagues saved and simulated."""

import subprocess
import sys
from collections import Counter
from itertools import combinations, pairwise
from pathlib import Path

import brute
import pytest
from charts import BUILT_IN, built_in, games, to_the_end
from hypothesis import given, settings
from hypothesis import strategies as st
from rooms import store

from classroom import load_game, team_score
from classroom.common.errors import ClassroomError
from classroom.rules.match import Match
from classroom.rules.seeded_random import SeededRandom
from classroom.school.league.fixtures import round_robin
from classroom.school.league.saved import leagues
from classroom.school.league.scoresheets import doubt, read_side
from classroom.school.league.season import League
from classroom.school.league.simulation import play_leagues
from classroom.school.league.table import Side, league_table, result_of, standings
from classroom.school.league.teams import TEAM_NAMES, Hat, Team, fair_teams

RUGBY = load_game("rugby")


def league(game=RUGBY, teams=4):
    return League(game, tuple(map(Team, TEAM_NAMES[:teams])))


@pytest.mark.parametrize("teams", range(2, 21))
def test_everyone_meets_once_and_rests_in_turn(teams):
    rounds = round_robin(teams)
    fixtures = [fixture for one in rounds for fixture in one.fixtures]
    assert sorted(map(sorted, fixtures)) == [*map(list, combinations(range(teams), 2))]
    for one in rounds:
        busy = [team for fixture in one.fixtures for team in fixture]
        assert sorted(busy + [one.bye] * (teams % 2)) == list(range(teams))
    firsts = Counter(first for first, _ in fixtures)
    assert {firsts[team] for team in range(teams)} <= {(teams - 1) // 2, teams // 2}


def test_a_table_worked_by_hand():
    results = {
        (0, 1): (Side(21, 3), Side(20, 4)),  # the loser takes a bonus
        (2, 3): (Side(28, 4), Side(28, 4)),
        (3, 0): (Side(7, 1), Side(0, 0)),
        (1, 2): (Side(30, 3), Side(0, 0)),
        (0, 2): (Side(3, 0), Side(3, 0)),
    }
    assert league_table("ABCD", standings(4, results)).rows == (
        ("1", "D", "2", "1", "1", "0", "+7", "1", "7"),
        ("2", "A", "3", "1", "1", "1", "−6", "0", "6"),
        ("=3", "B", "2", "1", "0", "1", "+29", "1", "5"),
        ("=3", "C", "3", "0", "2", "1", "−30", "1", "5"),
    )


def test_after_a_shared_place_the_next_is_skipped():
    results = {(0, 1): (Side(0, 0), Side(3, 0)), (2, 3): (Side(9, 0), Side(0, 0))}
    assert [(row.team, row.place) for row in standings(4, results)] == [
        *((2, 1), (1, 1), (0, 3), (3, 3))
    ]


@given(st.integers(2, 20), st.integers(0, 60), st.integers(0, 999))
def test_fair_teams(teams, spare, code):
    pupils = [f"Pupil {number}" for number in range(teams + spare)]
    made = fair_teams(pupils, teams, SeededRandom(str(code)))
    sizes = [len(team.players) for team in made]
    assert len({team.name for team in made}) == teams and max(sizes) - min(sizes) <= 1
    assert sorted(pupil for team in made for pupil in team.players) == sorted(pupils)
    assert all(team.kicker in team.players for team in made)


def test_anyone_can_be_the_kicker():
    kickers = Counter(fair_teams("abcde", 2, SeededRandom(str(n)))[0].kicker for n in range(1000))
    assert all(160 < kickers[pupil] < 240 for pupil in "abcde")


def test_nobody_is_picked_twice_until_all_have_had_a_turn():
    hat, rng = Hat(), SeededRandom("otter")
    picks = [hat.draw("abcd", rng) for _ in range(200)]
    assert all(sorted(picks[n : n + 4]) == list("abcd") for n in range(0, 200, 4))
    assert all(one != other for one, other in pairwise(picks))
    assert hat.draw("abcde", rng) == "e"  # back from being away
    assert [hat.draw("a", rng) for _ in range(2)] == ["a", "a"]


def check_real_results_pass(game):
    for code in "abcdef":
        assert not doubt(game, "AB", result_of(to_the_end(Match.start(game), code)))


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_real_result_is_never_queried(name):
    check_real_results_pass(built_in(name))


@given(games())
def test_nor_under_house_rules(game):
    check_real_results_pass(game)


@settings(max_examples=15)
@given(games(most_turns=3).filter(lambda game: not game.overtime))
def test_exactly_the_scores_that_cannot_happen_are_queried(game):
    possible = brute.reachable(game)
    for score in range(min(max(possible), 25) + 2):
        sides = (Side(score, mains) for mains in range(score + 1))
        assert any(not doubt(game, "AB", (side, side)) for side in sides) == (score in possible)


def test_slips_from_paper():
    assert "21 with 4 tries (B)" in doubt(RUGBY, "AB", (Side(22, 4), Side(21, 4)))
    football = load_game("football")
    assert "no draws" in doubt(football, "AB", (Side(7, 1), Side(7, 1)))
    assert not doubt(football, "AB", (Side(8, 1), Side(0, 0)))
    assert read_side(load_game("hockey"), "A", " ５ ", "") == Side(5, 5)
    for typed in ("", "-3", "2.5", "²1x", "9" * 5000):
        with pytest.raises(ClassroomError, match="the score for A as a whole number"):
            read_side(RUGBY, "A", typed, "0")


@settings(max_examples=10)
@given(games())
def test_a_league_reopens_with_its_own_rules(game):
    played = league(game, 3)
    played = played.rolled(played.to_play[:2], "otter")
    leagues(store()).remove("7B")
    leagues(store()).add("7B", played)
    assert leagues(store()).load("7B") == played and len(played.to_play) == 1


def test_a_league_saved_by_version_1_opens(home):
    (home / "saved/leagues").mkdir(parents=True)
    (home / "saved/leagues/7b.json").write_bytes(
        (Path(__file__).parents[1] / "samples/league-1.json").read_bytes()
    )
    opened = leagues(store()).load("7B")
    assert opened.game == load_game("rugby", "short") and opened.teams[0].kicker == "Zoë"
    assert [(row.team, row.record.points) for row in opened.table] == [(1, 4), (2, 1), (0, 0)]


HALF_A_SAVE = """
import io, pathlib, time
from classroom.hosting.teacher import teacher_context
from classroom.school.league.saved import leagues

class Stalling(io.FileIO):
    def write(self, data):
        super().write(data[: len(data) // 2])
        print("half written", flush=True)
        time.sleep(60)

saved = leagues(teacher_context().store)
league = saved.load("7B")
pathlib.Path.open = lambda path, mode: Stalling(path, mode)
saved.change("7B", lambda now: league.rolled(league.to_play, "otter"))
"""


def test_a_save_killed_half_way_leaves_the_last_good_file():
    good = league().with_result((1, 2), (Side(7, 1), Side(3, 0)))
    leagues(store()).add("7B", good)
    with subprocess.Popen([sys.executable, "-c", HALF_A_SAVE], stdout=subprocess.PIPE) as saving:
        said = saving.stdout.readline()
        saving.kill()
    assert said.strip() == b"half written"
    assert leagues(store()).load("7B") == good
    assert leagues(store()).titles(pytest.fail) == ["7B"]
    leagues(store()).change("7B", lambda _: league())
    assert not leagues(store()).load("7B").results


@pytest.mark.parametrize("name", ["rugby yellow-card", "football", "cricket"])
def test_simulated_scores_and_tries_come_from_the_same_dice(name):
    game = built_in(name)
    for first, second in play_leagues(game, 2, 300, "otter"):
        assert not (game.overtime and first.record.drawn)
        for record in (first.record, second.record):
            assert record.scored >= 4 * game.points[game.main] * record.bonus


def test_simulated_leagues_agree_with_the_exact_odds():
    tables = list(play_leagues(RUGBY, 4, 2000, "otter"))
    records = [row.record for table in tables for row in table]
    played = sum(record.played for record in records)
    bonus = sum(chance for tries, chance in brute.team_score(RUGBY, "try").items() if tries >= 4)
    assert sum(it.bonus for it in records) / played == pytest.approx(float(bonus), abs=0.01)
    level = float(team_score(RUGBY).level)
    assert sum(it.drawn for it in records) / played == pytest.approx(level, abs=0.005)
    tops = Counter(table[0].team for table in tables)
    assert all(430 < tops[team] < 570 for team in range(4))


def test_a_better_team_comes_top_more_often_but_not_always():
    tops = Counter(t[0].team for t in play_leagues(RUGBY, 6, 500, "otter", favourite=True))
    assert 1.5 * 500 / 6 < tops[0] < 250
