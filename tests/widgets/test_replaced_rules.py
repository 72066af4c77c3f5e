"""House rules that are saved again: all that is new follows the file, and nothing old is lost."""

import re
import shutil

import pytest
from driving import control, enter, fill, markup, press, text, value
from printed import words
from rooms import another_window, projected, room, store
from shipped import make_sheet

import classroom
from classroom import load_game
from classroom.printing.footers import read_footer
from classroom.rules.files import house
from classroom.widgets.desks.print_desk import PrintDesk
from classroom.widgets.scoreboard import Scoreboard

FILE = "My-game.toml"
CHANGED = "These house rules have changed"


def rules(*totals):
    return (
        'based_on = "rugby"\nname = "My game"\n[roll.attack]\ndice = 2\noutcomes = [\n'
        f'{{ on = {list(totals)}, name = "Try", scores = "try", then = "conversion" }},\n'
        '{ on = "otherwise", name = "Tackled" }]\n'
    )


OLD, NEW = rules(2, 4, 5, 10), rules(2, 4, 5)  # 11/36, and then 2/9


@pytest.fixture(params=["Replace it", "in Notepad", "under release 1.1"])
def replace_rules(request, home):
    house.save_house(store(), FILE, OLD)

    def replace():
        if request.param == "Replace it":
            assert house.save_house(another_window().store, FILE, NEW, over=OLD)
        else:
            (home / "rules" / FILE).write_text(NEW, "utf-8")
        if request.param == "under release 1.1":  # which kept no versions
            shutil.rmtree(home / house.VERSIONS, ignore_errors=True)
        store().poll()

    return replace


def chance_in(lesson):
    screen = lesson.show("our-dice")
    press(screen, "Reveal")
    return re.search(r"The probability is (\d+) / (\d+)", text(screen)).groups()


@pytest.mark.parametrize("reopened", [False, True])
def test_a_lesson_follows_the_file_and_keeps_its_variations(replace_rules, reopened):
    lesson = projected("4", another_window()) if reopened else classroom.lesson("4")
    fill(lesson, "Game", FILE)
    fill(lesson, "sevens", True)
    assert chance_in(lesson) == ("11", "36")
    replace_rules()
    lesson = classroom.lesson("4") if reopened else lesson
    assert chance_in(lesson) == ("2", "9")
    assert (value(lesson, "Game"), value(lesson, "sevens")) == (FILE, True)
    assert [label for label, _ in control(lesson, "Game").options if "My" in label] == [
        "House rules: My-game"
    ]


def test_a_cards_print_follows_the_file_and_an_old_footer_finds_its_key(replace_rules, home):
    fill(projected("4", another_window()), "Game", FILE)
    printed = make_sheet("4", house.load_house(store(), FILE), 2, "otter")
    replace_rules()
    desk = PrintDesk(room(), home)
    desk.choose(room().course.find("4"), at_once=True)
    (key,) = home.glob("printed/*/*-answers.pdf")
    assert house.load_house(store(), FILE).digest in words(key.read_bytes())
    assert read_footer(room(), printed.footer).sheet == printed
    enter(desk, "Footer", printed.footer)
    (again,) = home.glob("printed/*again*/*-answers.pdf")
    assert printed.game.digest in words(again.read_bytes())


def in_match():
    board = classroom.desk("match")
    press(board, "Teams and rules")
    if value(board, "Game") != FILE:
        fill(board, "Game", FILE)
    press(board, "Back to the match")
    return board


def in_lesson():
    lesson = classroom.lesson("4")
    if value(lesson, "Game") != FILE:
        fill(lesson, "Game", FILE)
    return lesson.show("match")


def scores(board):
    return re.findall(r'"dc-score"[^>]*>(\d+)', markup(board))


@pytest.mark.parametrize("opened", [in_match, in_lesson])
@pytest.mark.parametrize("reloaded", [False, True])
def test_a_match_under_way_keeps_its_rules_and_says_so(replace_rules, opened, reloaded):
    board = opened()
    enter(board, "Real dice", "4 6 6")
    replace_rules()
    board = opened() if reloaded else board
    assert sorted(scores(board)) == ["0", "7"] and CHANGED in text(board)
    enter(board, "Real dice", "4 6 6")
    assert scores(board) == ["7", "7"]
    press(board, "New match")
    assert CHANGED not in text(board)
    enter(board, "Real dice", "4 6")
    assert scores(board) == ["0", "0"]
    for _ in range(2):
        press(board, "Undo")
    assert scores(board) == ["7", "7"] and CHANGED in text(board)


@pytest.mark.parametrize("opened", [in_match, in_lesson])
def test_a_match_that_has_not_begun_follows_the_file(replace_rules, opened):
    board = opened()
    replace_rules()
    enter(board, "Real dice", "4 6")
    assert scores(board) == ["0", "0"] and CHANGED not in text(board)


def test_a_league_keeps_its_rules_and_says_so(replace_rules):
    desk = classroom.desk("league")
    fill(desk, "Game", FILE)
    press(desk, "Start the league")
    replace_rules()
    assert "This league keeps the old ones" in text(desk)
    press(desk, "Play")
    enter(desk, "Real dice", "4 6 6")
    assert "7" in scores(desk)


def test_a_faulty_file_is_named_and_the_lesson_goes_on(home):
    house.save_house(store(), FILE, OLD)
    fill(classroom.lesson("4"), "Game", FILE)
    (home / "rules" / FILE).write_text(OLD.replace("[roll", "roll"), "utf-8")
    lesson = classroom.lesson("4")
    assert f"{FILE}, line 3" in text(lesson) and chance_in(lesson) == ("11", "36")


def test_rules_that_a_program_passes_in_are_not_swapped_for_a_file_of_that_name(tmp_path):
    house.save_house(store(), FILE, NEW)
    (path := tmp_path / FILE).write_text(OLD, "utf-8")
    assert chance_in(classroom.lesson("4", path)) == ("11", "36")
    board = Scoreboard(store(), load_game(path))
    press(board, "Roll")
    press(board, "New match")
    assert board.match.game == load_game(path)
