"""The teams that the teacher makes are the teams that play."""

import pytest
from driving import buttons, fill, press, text, value
from hypothesis import given
from hypothesis import strategies as st
from pupils import class_from_text
from rooms import another_window, store

import classroom
from classroom.rules.seeded_random import SeededRandom
from classroom.school.classlists.classes import classes
from classroom.school.league.line_ups import LineUp
from classroom.school.league.saved import leagues
from classroom.school.league.teams import fair_teams
from classroom.widgets.desks.class_desk import ClassDesk
from classroom.widgets.desks.league_desk import LeagueDesk

NAMES = [f"{letter}a Lee" for letter in "BCDFGHJKLMNPRSTV"]


@pytest.fixture
def desk():
    classes(store()).add("7B", class_from_text("\n".join(NAMES)))
    made = ClassDesk(store())
    press(made, "Fair teams")
    return made


def move(desk, pupil, team):
    fill(desk, "Move", pupil)
    fill(desk, "to", team)
    press(desk, "Move")


def test_a_league_starts_from_her_seven_teams_without_the_absent_pupil(desk):
    league = LeagueDesk(another_window().store)
    fill(desk, "Who is away?", "Ba Lee")
    press(desk, "Mark as away")
    fill(desk, "Teams", 7)
    league._store.poll()
    assert value(league, "Teams") == 7 and "Ba Lee is away ✕" in buttons(league)
    move(league, "Ca Lee", 6)
    press(league, "Start the league")
    store().poll()
    teams = leagues(store()).load("7B league").teams
    assert teams == desk._teams.teams and "Ca Lee" in teams[6].players
    assert sorted(pupil for team in teams for pupil in team.players) == NAMES[1:]


def test_a_kicker_can_be_moved_once_the_league_has_begun(desk):
    league = LeagueDesk(store())
    press(league, "Start the league")
    kicker = league.league.teams[0].kicker
    press(league, "Teams")
    move(league, kicker, 1)
    first, second, *_ = leagues(store()).load("7B league").teams
    assert kicker in second.players and first.kicker in first.players


def test_no_team_is_left_empty(desk):
    fill(desk, "Teams", len(NAMES))
    move(desk, desk._teams.teams[0].kicker, 1)
    assert "leave a team empty" in text(desk)


@given(st.integers(2, 8), st.sets(st.sampled_from(NAMES), max_size=8))
def test_absences_keep_teams_fair_and_last_for_one_day(count, away):
    line_up = LineUp(fair_teams(NAMES, count, SeededRandom("x")), frozenset(away), "Monday")
    for day, here in (("Monday", set(NAMES) - away), ("Tuesday", NAMES)):
        line_up = line_up.on(day, NAMES)
        sizes = [len(team.players) for team in line_up.teams]
        assert sorted(one for team in line_up.teams for one in team.players) == sorted(here)
        assert max(sizes) - min(sizes) <= 1
        assert all(team.kicker in team.players for team in line_up.teams)


def test_the_computer_replays_the_league_that_was_chosen():
    desk, replays = LeagueDesk(store()), classroom.lesson("mini-league").show("luck")
    for title, teams in (("Old", 3), ("New", 4)):
        fill(desk, "Teams", teams)
        fill(desk, "Name of the league", title)
        press(desk, "Start the league")
        press(desk, "New league")
    fill(desk, "League", "Old")
    press(replays, "Play 1 league")
    assert "Old: replay 1" in text(replays) and "Badgers" not in text(replays)
