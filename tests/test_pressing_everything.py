"""A child presses buttons at random, twice, and types nonsense. Nothing may go wrong."""

import random

import ipywidgets as w
import pupils
import pytest
from driving import enter, markup, visible
from shipped import parts_shown

import classroom
from classroom.course import TOPICS
from classroom.school.classes import save_class

NONSENSE = (
    *("", " ", "0", "3", "7", "21", "-1", "1/0", "1 2", "6 6 6", "two", "3+3, 7", "1e9", "²", "٣"),
    *("9" * 5000, "<b>$x$", "=1+1", "../..", "Zoë\nSam\nSam", "💩", "\0", "otter", '"'),
)
SLOW = ("100,000", "1,000,000", "1,000 leagues")


def meddle(screen, seed, moves):
    luck = random.Random(seed)
    kinds = (w.Button, w.Text, w.Textarea, w.Checkbox, w.Dropdown)
    for _ in range(moves):
        controls = [one for one in visible(screen) if isinstance(one, kinds) and not one.disabled]
        controls = [one for one in controls if not one.description.endswith(SLOW)]
        if controls:
            use(luck.choice(controls), luck)
        assert "<b>$x$" not in markup(screen)


def use(control, luck):
    if isinstance(control, w.Button):
        for _ in range(luck.choice((1, 2))):
            control.click()
    elif isinstance(control, w.Checkbox):
        control.value = not control.value
    elif isinstance(control, w.Dropdown):
        control.index = luck.randrange(len(control.options)) if control.options else None
    else:
        control.value = luck.choice(NONSENSE)
        control._handle_custom_msg({"event": "submit"}, [])


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.name)
def test_a_worksheet(topic):
    screen = classroom.worksheet(topic.name, level=topic.number % 3 + 1, code="otter")
    enter(screen, "Your name", "<b>$x$")
    meddle(screen, topic.number, moves=120)


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.name)
def test_a_lesson(topic):
    lesson = classroom.lesson(topic.name)
    for part in parts_shown(topic):
        meddle(lesson.show(part), topic.number, moves=12)


@pytest.mark.parametrize("name", ["class", "league", "mark", "print", "rules"])
def test_a_desk(name):
    save_class("7B", pupils.class_from_text("Ann Lee\n<b>$x$\nBo Day\nCy Fox"))
    pupils.finished("<b>$x$").save()
    meddle(classroom.desk(name), 1, moves=40)
