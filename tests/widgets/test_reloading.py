"""A reload shows what was on show. Another window gives nothing away."""

import pytest
from driving import buttons, click, control, fill, markup, press, text, value
from rooms import in_tab, projected
from shipped import screens_shown

from classroom.lessons import COURSE

PRESSES = ("+100", "To 100", "Roll 36", "Play 100 leagues", "Play to the break", "7")


@pytest.mark.sampled
@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)
def test_every_screen_is_as_it_was(lesson):
    view = projected(lesson.name, in_tab("one"))
    screens = {name: view.show(name) for name in screens_shown(lesson)}
    for screen in screens.values():
        for label in (it for it in PRESSES if it in buttons(screen)):
            press(screen, label)
        for _ in range(4):
            click(screen)
    reloaded, other = (projected(lesson.name, in_tab(tab)) for tab in ("one", "two"))
    for name, screen in screens.items():
        assert markup(reloaded.show(name)) == markup(screen), name
        assert not {"Hide"} & set(buttons(other.show(name))), name


def test_what_the_class_found_on_the_grids():
    scores, dice = (projected(lesson, in_tab("one")).show("grid") for lesson in "23")
    for label in ("4", "It cannot be made", "3", "+ 3"):
        press(scores, label)
    for label in ("7", "Reveal"):
        press(dice, label)
    assert {"3 ✓", "4 ✗"} <= set(buttons(projected("2", in_tab("one")).show("grid")))
    assert "6 outcomes" in text(projected("3", in_tab("one")).show("grid"))


def test_lesson_2s_grid_keeps_its_page_its_score_and_a_sum_that_is_half_made():
    grid = projected("2", in_tab("one")).show("grid")
    fill(grid, "Scores", 151)
    fill(grid, "Only one match", True)
    for label in ("167", "+ 7", "+ 5"):
        press(grid, label)
    again = projected("2", in_tab("one")).show("grid")
    assert (value(again, "Scores"), value(again, "Only one match")) == (151, True)
    assert "Make 167" in text(again) and "7 + 5 = 12" in text(again)


def test_tallies_outlast_a_variation_that_changes_no_chance():
    view = projected("4", in_tab("one"))
    fill(view.show("tally"), "Tries", "4\n6")
    for variation in ("sevens", "league"):
        fill(view, variation, True)
        assert value(view.show("tally"), "Tries") == "4\n6"
    fill(view, "Game", "practice")
    assert value(view.show("tally"), "Tries") == ""


def test_trials_outlast_a_variation_and_never_join_another_games():
    view = projected("4", in_tab("one"))
    early, late = view.show("more-dice"), view.show("experiment")
    press(early, "+1,000")
    assert "Reveal" not in buttons(early)
    fill(view, "short", True)
    assert "1,000 attacks" in text(early) and "1,000 attacks" in text(late)
    fill(view, "Game", "practice")
    assert "in 0 attacks" in markup(late)
    fill(view, "Game", "rugby")
    assert "1,000 attacks" in text(late)


def test_a_design_keeps_its_target_and_its_cover():
    editor = projected("9", in_tab("one")).show("editor")
    fill(editor, "Target", "one-in-8")
    fill(editor, "Hide my odds", True)
    again = projected("9", in_tab("one")).show("editor")
    assert (value(again, "Target"), value(again, "Hide my odds")) == ("one-in-8", True)


def test_a_league_match_is_back_on_the_scoreboard():
    desk = projected("8", in_tab("one")).show("league")
    for label in ("Start the league", "Play", "Play to the break"):
        press(desk, label)
    again = projected("8", in_tab("one")).show("league")
    assert "Second half" in text(again)
    press(again, "Back to the league")
    assert control(projected("8", in_tab("one")).show("league"), "Play on")
