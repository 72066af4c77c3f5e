"""The teams that the teacher makes are the teams that play."""

import re
from functools import reduce
from pathlib import Path

import ipywidgets as w
import pytest
from driving import control, fill, markup, press, text, value
from hypothesis import given
from hypothesis import strategies as st
from pupils import class_from_text
from rooms import another_window, room, store

import classroom
from classroom.rules.seeded_random import SeededRandom
from classroom.school.classlists.classes import class_prefix, classes
from classroom.school.league.line_ups import LineUp
from classroom.school.league.saved import leagues
from classroom.school.league.teams import fair_teams
from classroom.store import files
from classroom.widgets.desks.class_desk import ClassDesk
from classroom.widgets.desks.league_desk import LeagueDesk

NAMES = [f"{letter}a Lee" for letter in "BCDFGHJKLMNPRSTV"]
FORMATS = Path(__file__).parents[1] / "samples/formats"


@pytest.fixture
def desk(home):
    classes(store()).add("7B", class_from_text("\n".join(NAMES)))
    made = ClassDesk(room(), home)
    press(made, "Fair teams")
    return made


def choose(panel, menu, label):
    control(panel, menu, w.Dropdown).label = label


def move(desk, pupil, team):
    choose(desk, "Move", pupil)
    fill(desk, "to", team)
    press(desk, "Move")


def mark_away(desk, pupil):
    choose(desk, "Who is away?", pupil)
    press(desk, "Mark as away")


def cards(panel):
    """The names in each team on show, with its kicker first."""
    teams = markup(panel).split('<div class="dc-card">')[1:]
    return [re.findall("<bdi>(.*?)</bdi>", team) for team in teams]


def edit_names(desk, change):
    press(desk, "Class list")
    press(desk, "Edit the names")
    fill(desk, "One pupil", change(value(desk, "One pupil")))
    press(desk, "Keep these names")
    press(desk, "Fair teams")


def league_teams(title="7B"):
    league = LeagueDesk(store(), title)
    press(league, "Teams")
    return league


def test_a_league_starts_from_her_seven_teams_with_a_place_for_the_absent_pupil(desk):
    league = LeagueDesk(another_window().store, "7B")
    mark_away(desk, "Ba Lee")
    fill(desk, "Teams", 7)
    league._store.poll()
    assert value(league, "Teams") == 7
    move(league, "Ca Lee", 6)
    press(league, "Start the league")
    teams = cards(league_teams())
    assert "Ca Lee" in teams[6] and sorted(name for team in teams for name in team) == NAMES
    store().poll()
    assert [[it for it in team if it != "Ba Lee"] for team in teams] == cards(desk)


def test_a_kicker_can_be_moved_once_the_league_has_begun(desk):
    press(LeagueDesk(store(), "7B"), "Start the league")
    league = league_teams()
    move(league, kicker := cards(league)[0][0], 1)
    assert kicker in cards(league)[1][1:] and kicker not in cards(league)[0]


def test_a_respelt_kicker_is_still_the_kicker_in_the_teams_and_the_league(desk):
    press(desk, "Shuffle again")
    press(LeagueDesk(store(), "7B"), "Start the league")
    (kicker, *rest), *others = cards(desk)
    edit_names(desk, lambda names: names.replace(kicker, f"{kicker}s"))
    assert cards(desk) == cards(league_teams()) == [[f"{kicker}s", *rest], *others]


def test_a_pupil_who_joins_moves_neither_sam_lee_and_can_join_the_league(desk):
    edit_names(desk, lambda names: f"{names}\nSam Lee\nSam Lee")
    press(desk, "Shuffle again")
    press(LeagueDesk(store(), "7B"), "Start the league")
    before = [[it.replace("18", "19").replace("17", "18") for it in team] for team in cards(desk)]
    edit_names(desk, lambda names: f"Al New\n{names}")
    assert [[it for it in team if it != "Al New"] for team in cards(desk)] == before
    league = league_teams()
    assert cards(league) == before and "In no team yet: Al New" in text(league)
    move(league, "Al New", 2)
    assert cards(league)[2][-1] == "Al New" and "In no team" not in text(league)


@pytest.mark.parametrize("pupil", NAMES[::3])
def test_undoing_an_absence_puts_everyone_back(desk, pupil):
    before = cards(desk)
    mark_away(desk, pupil)
    sizes = [*map(len, cards(desk))]
    assert sum(sizes) == len(NAMES) - 1 and max(sizes) - min(sizes) <= 1
    press(desk, f"{pupil} is away")
    assert cards(desk) == before


def test_replaying_a_match_keeps_its_result_and_undo_takes_it_back():
    league = LeagueDesk(store())
    press(league, "Start the league")
    for label in ("Play", "Play to the break", "Play to the break"):
        press(league, label)
    results = league.league.results
    for label in ("Teams and rules", "Replay this match", "Play to the break"):
        press(league, label)
        assert leagues(store()).load("Our league").results == results != {}
    press(league, "Play to the break")
    press(league, "Undo")
    assert not leagues(store()).load("Our league").results


def test_teams_and_a_league_from_release_1_1_take_ids_before_a_name_can_change(home):
    places = {"class-2": "classes/7b", "league-2": "leagues/old"}
    for sample, place in (places | {"teams-1": f"teams/{class_prefix('7B')}teams"}).items():
        files.save(home / f"saved/{place}.json", (FORMATS / f"{sample}.json").read_bytes())
    desk = ClassDesk(room(), home)
    edit_names(desk, lambda names: f"Al New\n{names}".replace("Bo Day", "Beau Day"))
    wanted = [["Sam Lee (no. 4)", "Zoë Bell"], ["Beau Day", "Sam Lee (no. 3)"]]
    assert cards(league := league_teams()) == wanted == [team[:2] for team in cards(desk)]
    assert [row.record.scored for row in league.league.table] == [22, 21]


def test_each_class_has_its_own_leagues(desk):
    classes(store()).add("8C", class_from_text("Ann Fox\nBo Day"))
    press(LeagueDesk(store(), "7B"), "Start the league")
    other = LeagueDesk(store(), "8C")
    assert value(other, "Name of the league") == "8C league" and "Lee" not in text(other)
    press(other, "Start the league")
    assert value(LeagueDesk(store(), "7B"), "League") == "7B league"


def test_no_team_is_left_empty(desk):
    fill(desk, "Teams", len(NAMES))
    move(desk, cards(desk)[0][0], 1)
    assert "leave a team empty" in text(desk)


@given(st.integers(2, 8), st.lists(st.sampled_from(NAMES), max_size=8, unique=True), st.booleans())
def test_absences_last_for_one_day_and_move_at_most_one_other_each(count, away, back):
    line_up = first = LineUp(fair_teams(NAMES, count, SeededRandom("x")), (), "Monday")
    for pupil in away:
        line_up = line_up.without(pupil).on("Monday", NAMES)
    playing = line_up.playing
    assert sorted(it for team in playing for it in team.players) == sorted({*NAMES} - {*away})
    pairs = zip(playing, first.teams, strict=True)
    assert sum(len({*now.players} - {*was.players}) for now, was in pairs) <= len(away)
    sizes = [len(team.players) for team in playing]
    assert max(sizes) - min(sizes) <= 1
    assert all(team.kicker in team.players for team in playing)
    later = reduce(LineUp.with_back, away, line_up) if back else line_up.on("Tuesday", NAMES)
    assert later.playing == first.teams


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
