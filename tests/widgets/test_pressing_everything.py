"""A child presses buttons at random, twice, and types nonsense. Nothing may go wrong."""

import random

import ipywidgets as w
import pupils
import pytest
from driving import enter, markup, visible
from rooms import store
from shipped import screens_shown

import classroom
from classroom.lessons import COURSE
from classroom.school.classlists.classes import classes

NONSENSE = (
    *("", " ", "0", "3", "7", "21", "-1", "1/0", "1 2", "6 6 6", "two", "3+3, 7", "1e9", "²", "٣"),
    *("9" * 5000, "<b>$x$", "=1+1", "../..", "Zoë\nSam\nSam", "💩", "\0", "otter", '"'),
)
SLOW = ("100,000", "1,000,000", "1,000 leagues")


def meddle(screen, seed, moves):
    rng = random.Random(seed)
    kinds = (w.Button, w.Text, w.Textarea, w.Checkbox, w.Dropdown)
    for _ in range(moves):
        controls = [one for one in visible(screen) if isinstance(one, kinds) and not one.disabled]
        controls = [one for one in controls if not one.description.endswith(SLOW)]
        if controls:
            use(rng.choice(controls), rng)
        assert "<b>$x$" not in markup(screen)


def use(control, rng):
    if isinstance(control, w.Button):
        for _ in range(rng.choice((1, 2))):
            control.click()
    elif isinstance(control, w.Checkbox):
        control.value = not control.value
    elif isinstance(control, w.Dropdown):
        control.index = rng.randrange(len(control.options)) if control.options else None
    else:
        control.value = rng.choice(NONSENSE)
        control._handle_custom_msg({"event": "submit"}, [])


@pytest.mark.sampled
@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)
def test_a_worksheet(lesson):
    screen = classroom.worksheet(lesson.name, level=lesson.number % 3 + 1, code="otter")
    enter(screen, "Your name", "<b>$x$")
    meddle(screen, lesson.number, moves=120)


@pytest.mark.sampled
@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)
def test_a_lesson(lesson):
    view = classroom.lesson(lesson.name)
    for part in screens_shown(lesson):
        meddle(view.show(part), lesson.number, moves=12)


@pytest.mark.sampled
@pytest.mark.parametrize("name", ["class", "league", "mark", "print", "rules"])
def test_a_desk(name):
    classes(store()).add("7B", pupils.class_from_text("Ann Lee\n<b>$x$\nBo Day\nCy Fox"))
    pupils.finished("<b>$x$").save()
    meddle(classroom.desk(name), 1, moves=40)
