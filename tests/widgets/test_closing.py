"""Whoever replaces a panel closes its widgets."""

import ipywidgets as w
import pytest
from driving import enter, fill, press
from rooms import store
from shipped import screens_shown

import classroom
from classroom.lessons import COURSE
from classroom.rules.files.house import save_house


def alive():
    return len(w.widgets.widget._instances), len(store()._watchers)


def stays_level(action, times=3):
    counts = []
    for _ in range(times):
        action()
        counts.append(alive())
    return len(set(counts)) == 1


@pytest.mark.sampled
@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)
def test_changing_the_game(lesson):
    def there_and_back():
        for game in ("short.toml", lesson.game):
            fill(view, "Game", game)

    save_house(store(), "short.toml", f'based_on = "{lesson.game}"\nturns = 3')
    view = classroom.lesson(lesson.name)
    for screen in screens_shown(lesson):
        view.show(screen)
    assert stays_level(there_and_back, times=2)


def test_one_pupil_after_another():
    def a_visit():
        enter(screen, "Your name", "Sam")
        for label in ("Carry on", "2", "Explore", "Play", "Finish", "Let someone else"):
            press(screen, label)

    screen = classroom.worksheet("design-a-game")
    enter(screen, "Your name", "Sam")
    for label in ("Finish", "Let someone else"):
        press(screen, label)
    assert stays_level(a_visit)


def test_a_league_desk():
    def a_look():
        for label in ("Play", "Roll", "Back to the league"):
            press(desk, label)

    desk = classroom.desk("league")
    press(desk, "Start the league")
    assert stays_level(a_look)
