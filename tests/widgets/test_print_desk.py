import base64
import re

import pytest
from driving import control, fill, markup, press, text
from printed import size, words
from pupils import class_of
from rooms import room, store

from classroom.lessons import COURSE
from classroom.school.chosen_class import ChosenClass
from classroom.school.classlists.classes import classes
from classroom.store import files
from classroom.widgets.desks.print_desk import PrintDesk
from classroom.widgets.editor.panel import ChartEditor


@pytest.fixture
def desk():
    desk = PrintDesk(room(), files.home())
    fill(desk, "Lesson", COURSE.find("two-dice"))
    fill(desk, "Code", "Otter")
    return desk


def downloads(desk):
    links = re.findall(r'download="(.*?)" href="data:.*?base64,(.*?)"', markup(desk))
    return {name: base64.b64decode(data) for name, data in links}


def test_the_links_hold_the_files_that_were_saved(desk, home):
    fill(desk, "league", True)
    fill(desk, "Level", 3)
    fill(desk, "Paper", "letter")
    press(desk, "Make sheets")
    saved = {path.name: path.read_bytes() for path in (home / "printed/two-dice-otter").iterdir()}
    assert downloads(desk) == saved
    assert sorted(saved) == ["two-dice-answers.pdf", "two-dice.pdf"]
    assert "rugby+league·level3·codeotter" in words(saved["two-dice.pdf"])
    assert size(saved["two-dice.pdf"]) == (612, 792)
    assert "printed/two-dice-otter" in text(desk)


def test_a_double_click_prints_once_and_a_change_replaces_nothing(desk, home):
    press(desk, "Make sheets")
    press(desk, "Make sheets")
    first = downloads(desk)
    fill(desk, "Level", 1)
    assert not downloads(desk)
    press(desk, "Make sheets")
    folders = sorted((home / "printed").iterdir())
    assert [folder.name for folder in folders] == ["two-dice-otter", "two-dice-otter-2"]
    assert (folders[0] / "two-dice.pdf").read_bytes() == first["two-dice.pdf"]


def test_a_class_saved_since_can_have_their_own_questions(desk):
    classes(store()).add("7/B", class_of([("Zoë", 1), ("Odd \U0010fffd", None)]))
    ChosenClass(room()).choose("7/B")
    fill(desk, "Own questions", True)
    press(desk, "Make sheets")
    pack = words(downloads(desk)["two-dice.pdf"])
    assert "NameZoë" in pack
    assert "level1·codeotter-1" in pack
    assert "level2·codeotter-2" in pack
    assert "can draw all of the name Odd" in text(desk)


def test_a_lesson_brings_its_game_unless_another_was_picked(desk):
    fill(desk, "Lesson", COURSE.find("dice-football"))
    assert control(desk, "Game").value == "football"
    fill(desk, "Game", "hockey")
    fill(desk, "Lesson", COURSE.find("chance-of-a-try"))
    press(desk, "Make lesson plan")
    assert "plan·hockey" in words(downloads(desk)["chance-of-a-try-plan.pdf"])
    press(desk, "Scoresheet")
    assert "Dicehockey" in words(downloads(desk)["scoresheet.pdf"])


def test_house_rules_saved_on_the_same_page_can_be_printed_at_once(desk, home):
    editor = ChartEditor(store())
    press(editor, "Save or open")
    press(editor, "Save")
    (saved,) = (home / "rules").iterdir()
    fill(desk, "Game", saved.name)
    press(editor, "Chart")
    fill(editor, "worth", 9)
    for label in ("Save or open", "Save", "Replace it"):
        press(editor, label)
    press(desk, "Rules card")
    assert "Points:try9" in words(next(home.glob("printed/*/*.pdf")))


def test_a_footer_brings_back_a_key(desk):
    fill(desk, "Footer", "what?")
    press(desk, "Bring it back")
    assert "Copy the whole line" in text(desk)
    fill(desk, "Footer", "Running-Score edition 1 rugby level 1 code FOX234-7 no 7")
    press(desk, "Bring it back")
    assert "level1·codefox234-7·no.7" in words(downloads(desk)["running-score-answers.pdf"])


def test_an_empty_code_gets_a_fresh_one(desk):
    fill(desk, "Code", " ")
    press(desk, "Make sheets")
    code = control(desk, "Code").value
    assert re.fullmatch(r"[a-z]+\d{3}", code)
    assert f"code{code}" in words(downloads(desk)["two-dice.pdf"])
