"""A lesson from a folder outside the package needs a line in the course, and no more."""

import base64
import csv
import json
import re
from importlib import import_module
from pathlib import Path

import pytest
from driving import enter, markup, press, text
from printed import words
from rooms import run, store

from classroom.exercises.context import AppContext, Fixed
from classroom.exercises.course import Course
from classroom.hosting.launch.folder import fill
from classroom.lessons import COURSE
from classroom.widgets.desks.lesson_list import LessonList
from classroom.widgets.lesson import LessonView
from classroom.widgets.worksheet import worksheet_page


@pytest.fixture
def room(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "samples/another-lesson")
    return AppContext(
        store(), Course((*COURSE, import_module("one_die").LESSON)), Fixed(code="otter")
    )


def test_it_prints(room, tmp_path):
    run("print", "99", "--plan", "--code", "otter", "--out", tmp_path, room=room)
    assert "Youneeda6." in words(tmp_path / "one-die.pdf")
    assert "facesof6" in words(tmp_path / "one-die-answers.pdf")
    plan = words(tmp_path / "one-die-plan.pdf")
    assert "Whichfacecomesmost" in plan and "Everyfaceisaslikely" in plan
    footer = "one-die, edition 1, practice, level 2, code otter"
    run("print", "--footer", footer, "--out", tmp_path / "again", room=room)
    assert words(tmp_path / "again/one-die.pdf") == words(tmp_path / "one-die.pdf")


def test_it_is_worked_and_marked(room, tmp_path):
    asked = json.loads(run("questions", "one-die", "--code", "otter", "--json", room=room))[
        "questions"
    ]
    assert asked[0]["objectives"] == ["P3"]
    sheet = worksheet_page(room, room.course.find("one-die"))
    enter(sheet, "Your name", "Ada")
    enter(sheet, "Its chance", asked[0]["parts"][0]["answer"])
    press(sheet, "Explore")
    press(sheet, "Finish")
    handed_in = base64.b64decode(re.search(r'base64,([^"]+)">Hand in', markup(sheet))[1])
    (tmp_path / "ada.json").write_bytes(handed_in)
    run("mark", tmp_path / "ada.json", "--out", tmp_path / "marks.csv", room=room)
    (row,) = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert (row["Lesson"], row["Marks"], row["Out of"]) == ("One die", "1", "2")


def test_it_shows(room, home):
    lesson = room.course.find("99_one_die.ipynb")
    view = LessonView(room, lesson)
    press(view.show("warm-up"), "Reveal")
    assert "Every face is as likely" in text(view.show("warm-up"))
    assert "You need a 6." in text(view.show("exit"))
    assert ". One die](99_one_die.ipynb)" in LessonList(room.course)._repr_markdown_()
    fill(room.course, home)
    assert (home / "notebooks/99_one_die.ipynb").exists()
