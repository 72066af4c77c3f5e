"""Whatever the list of topics claims is taught on a slide, practised and tested."""

import re
from functools import cache

import pytest
from shipped import script

from classroom import load_game
from classroom.exercises.course import materials
from classroom.exercises.questions.question import LEVELS
from classroom.exercises.questions.skills import WHY
from classroom.exercises.sheets.papers import make_test
from classroom.exercises.sheets.sheet import make_sheet, objectives
from classroom.lessons import COURSE
from classroom.script.deck import play_lesson

BY_TITLE = {it.title: it for it in COURSE}
ROWS = [
    row.split(" | ")
    for row in re.findall(
        r"^\| (.*) \|$", (materials() / "docs/topics.md").read_text("utf-8"), re.M
    )
    if not row.startswith("Topic |")
]


@cache
def has(lesson):
    """The headings that have a screen, the skills that are practised, and those that are tested."""
    game = load_game(lesson.game)
    practice = (make_sheet(lesson.practice, game, it, "otter") for it in LEVELS)
    tests = (make_test(COURSE, [lesson], game, it, "otter") for it in LEVELS)
    return (
        {it.heading for it in play_lesson(script(lesson.name), game, "otter") if it.screens},
        *(
            {
                it.topic.skill.title
                for sheet in sheets
                for it in sheet.items
                if it.topic.letter != WHY
            }
            for sheets in (practice, tests)
        ),
    )


def gaps(_topic, lesson, slide, skills):
    wanted = {slide}, *[{*skills.split("; ")}] * 2
    found = zip(("taught", "practised", "tested"), wanted, has(BY_TITLE[lesson]), strict=True)
    return [name for name, claimed, there in found if not claimed <= there]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0])
def test_a_topic_is_taught_practised_and_tested(row):
    assert gaps(*row) == []


def test_the_check_can_fail():
    assert gaps("", "Sets", "Example: a ratio", "Shade a set") == ["taught"]
    assert gaps("", "Sets", "Discussion: the signs", "Three draws") == ["practised", "tested"]


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda it: it.name)
def test_a_test_asks_only_what_a_slide_teaches(lesson):
    listed = {
        it for _, title, _, skills in ROWS if title == lesson.title for it in skills.split("; ")
    }
    assert has(lesson)[2] <= listed


def test_all_of_gcse_probability_is_there():
    gcse = {code for it in COURSE if not it.optional for code in objectives(it)}
    assert {f"P{n}" for n in range(1, 10)} <= gcse
    topics = " ".join(row[0] for row in ROWS).lower()
    for topic in (
        "frequency trees",
        "three sets",
        "ratio",
        "quadratic",
        "product rule",
        "recapture",
    ):
        assert topic in topics
