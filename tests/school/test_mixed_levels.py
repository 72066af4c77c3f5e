"""A class sits a test at three levels, and does its practice. Each is one piece of work."""

import io

import openpyxl
import pytest
from driving import fill, press
from pupils import class_of, finished
from rooms import room, store

import classroom
from classroom.lessons import COURSE
from classroom.school.chosen_class import ChosenClass
from classroom.school.classlists.classes import classes
from classroom.school.markbook.class_book import ClassBook
from classroom.school.markbook.handins import read_uploads
from classroom.widgets.desks.print_desk import PrintDesk

LEVELS = {"Ada Lee": 1, "Bo Chan": None, "Cy Dean": 3, "Di Ford": 1}


@pytest.fixture
def desk(home):
    classes(store()).add("7B", class_of(LEVELS.items()))
    ChosenClass(room()).choose("7B")
    desk = PrintDesk(room(), home)
    fill(desk, "Code", "otter")
    return desk


def pupils_rows(tab):
    return [row for row in tab.iter_rows() if row[1:] and row[1].value in LEVELS]


def grid_of_a_test(desk, home, one_level=False):
    desk.choose(COURSE.by_unit[1])
    fill(desk, "What", "test")
    fill(desk, "All sit the test at this level", one_level)
    press(desk, "Make a test")
    (file,) = home.glob("printed/*/test-marks.xlsx")
    grid = openpyxl.load_workbook(file)
    for tab in grid:  # each pupil earns one mark on as many questions as their number
        for row in pupils_rows(tab):
            for cell in row[2 : 2 + row[0].value]:
                cell.value = 1
    return grid


def brought_in(*files):
    (book := ClassBook(room(), "7B")).add(read_uploads(COURSE, files), "files")
    (only,) = book.books()
    return {it.name: (it.sheet.level, it.marks) for it in only.counted}


def saved(grid):
    grid.save(file := io.BytesIO())
    return "test-marks.xlsx", file.getvalue()


def test_each_level_has_a_tab_and_its_marks_come_back(desk, home):
    grid = grid_of_a_test(desk, home)
    expected = {"Ada Lee": (1, 1), "Bo Chan": (2, 2), "Cy Dean": (3, 3), "Di Ford": (1, 4)}
    assert [len(pupils_rows(tab)) for tab in grid.worksheets[:-1]] == [2, 1, 1]
    assert brought_in(saved(grid)) == expected
    (file := home / "filled.xlsx").write_bytes(saved(grid)[1])
    assert classroom.marks(file).groupby("pupil")["marks"].sum().tolist() == [1, 2, 3, 4]


def test_tabs_may_come_back_one_at_a_time(desk, home):
    grid = grid_of_a_test(desk, home)
    whole = saved(grid)
    del grid[grid.sheetnames[0]]
    assert sorted(brought_in(saved(grid))) == ["Bo Chan", "Cy Dean"]
    assert len(brought_in(whole)) == 4


def test_a_tab_is_read_whatever_brackets_its_headings_have(desk, home):
    grid = grid_of_a_test(desk, home)
    for cell in grid.worksheets[0][1]:
        cell.value = cell.value.replace("(", "\uff08").replace(")", "\uff09")
    assert len(brought_in(saved(grid))) == 4


def test_the_whole_class_can_sit_one_level(desk, home):
    grid = grid_of_a_test(desk, home, one_level=True)
    assert grid.sheetnames == ["Marks", "How to fill it in"]
    assert {level for level, _ in brought_in(saved(grid)).values()} == {2}


def test_a_lessons_pack_is_its_practice_and_hand_ins_find_it(desk):
    desk.choose(COURSE.find("sets"), at_once=True)
    work = finished("Cy Dean", sheet="sets-practice", level=3, edition=4)
    most = sum(sum(item.marks) for item in work.sheet.items)
    assert most > len([*work.sheet.boxes()])
    assert brought_in((work.file_name, work.to_bytes())) == {"Cy Dean": (3, most)}
