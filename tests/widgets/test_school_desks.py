"""The class, league and marking desks, used by their buttons."""

import base64
import io
import re
import subprocess
import sys
from datetime import datetime

import ipywidgets as w
import printed
import pupils
import pytest
import rooms
from driving import control, fill, fill_boxes, markup, press, text
from openpyxl import load_workbook
from pupils import class_from_text
from rooms import store

import classroom
from classroom import load_game
from classroom.school.classlists.classes import classes
from classroom.school.league.saved import leagues
from classroom.widgets.desks.league_desk import LeagueDesk


def upload(desk, name, data):
    file = {"name": name, "type": "", "size": len(data), "last_modified": datetime.now()}
    control(desk, "Choose", w.FileUpload).value = ({**file, "content": memoryview(data)},)


def add_class(desk, names, title="7B"):
    fill(desk, "Paste", names)
    press(desk, "Read these names")
    fill(desk, "Name of the class", title)
    press(desk, "Save the class")


def start_league(teams, game="rugby", title=""):
    desk = LeagueDesk(store(), title, load_game(game))
    fill(desk, "Teams", teams)
    press(desk, "Start the league")
    return desk


def type_in(desk, *typed, button="Type in"):
    press(desk, button)
    fill_boxes(desk, *typed)
    press(desk, "Save the result")


def points(name="Our league"):
    return [row.record.points for row in leagues(store()).load(name).table]


def test_levels_and_names_of_a_saved_class_save_themselves():
    desk = rooms.desk("class")
    add_class(desk, "Ann Lee\nBbo Day")
    fill(desk, "2. Bbo Day", 3)
    press(desk, "Edit the names")
    fill(desk, "One pupil", "1. Ann Lee\n2. Bob Day")
    press(desk, "Keep these names")
    reopened = rooms.desk("class")
    assert "level" not in text(reopened)
    press(reopened, "Class list")
    assert control(reopened, "2. Bob Day").value == 3


def test_choosing_the_columns_shows_no_other_data():
    desk = rooms.desk("class")
    upload(desk, "x.pdf", b"%PDF")
    assert "x.pdf is a PDF" in text(desk)
    upload(desk, "x.csv", b"Kin,Kid,Post\nLee,Ann,a@example.org\nDay,Bob,b@example.org")
    assert "not clear" in text(desk) and "@" not in str(control(desk, "Whole names").options)
    fill(desk, "Whole names", "B")
    fill(desk, "Surnames", "A")
    fill(desk, "The first row", True)
    press(desk, "Use these columns")
    assert "2 pupils" in text(desk) and control(desk, "1. Ann Lee")


def test_a_level_on_the_last_page_of_two_thousand():
    desk = rooms.desk("class")
    add_class(desk, "\n".join(f"Pupil {number}" for number in range(1, 2001)))
    control(desk, "Pupils").label = "1981 to 2000"
    fill(desk, "2000. Pupil 2000", 1)
    assert [pupil.number for pupil in classes(store()).load("7B").pupils if pupil.level] == [2000]


def test_absentees_are_left_out_of_the_picker_and_the_teams():
    desk = rooms.desk("class")
    add_class(desk, "Ann\nBob\n<b>Cy\nDi")
    press(desk, "Name picker")
    control(desk, "Who is away?").label = "Bob"
    press(desk, "Mark as away")
    picks = []
    for _ in range(3):
        press(desk, "Pick a name")
        picks.append(text(desk).split()[0])
    assert sorted(picks) == ["<b>Cy", "Ann", "Di"]
    press(desk, "Fair teams")
    assert "Bob" not in text(desk) and "<b>Cy" in text(desk)
    press(desk, "Bob is away")
    assert "Bob" in text(desk)


def test_a_new_class_reaches_the_other_desks():
    league, desk = rooms.desk("league"), rooms.desk("class")
    add_class(desk, "Ann\nBob")
    assert "Kicker: Ann" in text(league)


def test_results_are_typed_queried_corrected_and_reopened():
    desk = start_league(3)
    assert "Resting this round: Otters" in text(desk)
    type_in(desk, 4, 0, 20, 4)
    assert "cannot score 4 with 0 tries (Foxes)" in text(desk) and points() == [0, 0, 0]
    press(desk, "Save it anyway")
    assert points() == [5, 0, 0]
    type_in(desk, 21, 3, 20, 4, button="Change")
    assert points() == [4, 1, 0]
    assert control(LeagueDesk(store()), "Round").value == "2 of 3"
    press(desk, "Change")
    press(desk, "Clear the result")
    assert points() == [0, 0, 0]


def test_a_match_on_the_scoreboard_survives_a_look_at_the_table():
    desk = start_league(2)
    press(desk, "Play")
    press(desk, "Play to the break")
    press(desk, "Back to the league")
    assert points() == [0, 0]
    press(desk, "Play")
    press(desk, "Play to the break")
    assert "The result is in the table" in text(desk) and sum(points()) >= 4


def test_two_windows_keep_each_others_results():
    first, second = start_league(3, "hockey"), LeagueDesk(store())
    type_in(first, 4, 1)
    press(second, "Next round")
    press(second, "Let the computer")
    assert len(leagues(store()).load("Our league").results) == 2


def test_renaming_a_team():
    desk = start_league(2)
    press(desk, "Teams")
    for name, said in (("foxes", "Two teams are called"), ("<b>$x$", "<b>$x$")):
        fill(desk, "as", name)
        press(desk, "Change the name")
        assert said in text(desk)
    assert leagues(store()).load("Our league").names == ["<b>$x$", "Foxes"]


@pytest.mark.parametrize(
    "damage", [b"{", b'{"format": "dice-classroom-league", "version": 1, "name": "Our league"}']
)
def test_a_damaged_league_is_set_aside(damage, home):
    start_league(2)
    next((home / "saved/leagues").iterdir()).write_bytes(damage)
    desk = LeagueDesk(store())
    assert "is damaged" in text(desk) and control(desk, "Start the league")


def test_the_computer_replays_the_classs_league():
    replays = classroom.lesson("mini-league").show("luck")
    press(start_league(2, "football"), "Let the computer")
    press(replays, "Play 100 leagues")
    found = re.search(r"100 leagues Team Top Otters (\d+) Foxes (\d+) Shared (\d+)", text(replays))
    assert sum(map(int, found.groups())) == 100
    assert f"In ours, it was {points()[0] - points()[1]}" in text(replays)
    press(replays, "One team is truly better")
    assert "in 0 leagues" in text(replays) and "5 extra rolls" in text(replays)


def test_with_no_class_files_are_marked_and_not_kept(home):
    desk = rooms.desk("mark")
    press(desk, "Mark the work on this computer")
    assert "nothing to mark yet" in text(desk)
    pupils.finished("<i>Ann", words="<script>").save()
    press(desk, "Mark the work on this computer")
    assert "<i>Ann" in text(desk) and "15 of 15" in text(desk) and "not kept" in text(desk)
    press(desk, "Written answers")
    assert "<script>" in text(desk) and "2 marks: No." in text(desk)
    assert not (home / "saved/books").exists()


@pytest.mark.slow
def test_thirty_pupils_from_the_export_to_the_mark_book(tmp_path):
    class_desk = rooms.desk("class")
    upload(class_desk, "7B.csv", pupils.export())
    fill(class_desk, "Name of the class", "7B")
    press(class_desk, "Save the class")
    register = classes(store()).load("7B").pupils
    assert [pupil.name for pupil in register] == pupils.NAMES

    desk = start_league(7, title="7B")
    for number in range(7):
        control(desk, "Round").index = number
        press(desk, "Let the computer")
    league = leagues(store()).load("7B league")
    assert sorted(it for team in league.teams for it in team.players) == sorted(
        it.id for it in register
    )
    assert [row.record.played for row in league.table] == [6] * 7
    assert sum(row.record.points - row.record.bonus for row in league.table) == 21 * 4
    assert f"hampions: {league.leaders[0]}" in text(desk)

    def classroom(*arguments):
        command = [sys.executable, "-m", "classroom", *arguments, "--class", tmp_path / "7B.csv"]
        subprocess.run(command, check=True, capture_output=True)

    (tmp_path / "7B.csv").write_bytes(pupils.export())
    classroom("print", "mini-league", "--out", tmp_path, "--different", "--code", "otter")
    pages = printed.pages(tmp_path / "mini-league.pdf")
    download = {}
    for pupil in register[:28]:  # each copies the level and code from their own sheet
        page = next(one for one in pages if printed.squeezed(pupil.name) in one)
        level, code = re.search(r"level(\d)·code(otter-\d+)", page).groups()
        assert int(level) == pupil.level
        work = pupils.finished(pupil.name.lower(), level=int(level), code=code, edition=None)
        assert printed.squeezed(work.sheet.questions[0].text) in page
        download[f"{pupil.name}/Version 1/{work.file_name}"] = work.to_bytes()

    (tmp_path / "work.zip").write_bytes(pupils.zipped(download))
    classroom("mark", tmp_path / "work.zip", "--out", tmp_path / "marks.xlsx")
    marks = list(load_workbook(tmp_path / "marks.xlsx")["Marks"].values)
    assert [row[0] for row in marks[1:]] == pupils.NAMES
    assert [row[marks[0].index("Per cent")] for row in marks[1:]] == [100] * 28 + [None] * 2

    marking = rooms.desk("mark")
    upload(marking, "work.zip", pupils.zipped(download))
    press(marking, "Save")
    saved = base64.b64decode(re.search(r'\.xlsx" href="[^,]*,([^"]*)', markup(marking))[1])
    assert list(load_workbook(io.BytesIO(saved))["Marks"].values) == marks


def test_doubtful_work_is_settled_in_one_click_and_stays_settled():
    classes(store()).add("7B", class_from_text("Sam Lee\nSam Lowe"))
    work = pupils.finished("Sam")
    desk, other = (rooms.desk("mark", rooms.in_tab(it)) for it in "ab")
    upload(desk, work.file_name, work.to_bytes())
    assert "Sam scored 15 of 15. Whose is it?" in text(desk)
    press(desk, "Sam Lowe")
    assert "It is marked for Sam Lowe" in text(desk)
    upload(other, work.file_name, work.to_bytes())
    press(other, "Not handed in (1)")
    assert text(other).endswith("Sam Lee")


def test_a_download_too_large_to_upload_is_read_where_it_is(tmp_path):
    (tmp_path / "big.zip").write_bytes(pupils.zipped({"a": pupils.finished("Ann").to_bytes()}))
    desk = rooms.desk("mark")
    fill(desk, "A folder or zip", f'"{tmp_path / "big.zip"}"')
    press(desk, "Mark it")
    assert "15 of 15" in text(desk)


def test_a_row_that_was_left_out_is_put_back():
    desk = rooms.desk("class")
    upload(desk, "7B.csv", b"Name,Status\nAnn Lee,Active\nCy Fox,Left\nBob Day,Active")
    assert "Left out row 3: no longer in the class" in text(desk)
    press(desk, "Put back")
    assert control(desk, "2. Cy Fox") and "Left out row" not in text(desk)
