"""Every lesson on the projector, and its worksheet."""

import re

import pytest
from browsing import button, expect, finish_worksheet
from shipped import make_sheet, reveals

from classroom import load_game
from classroom.lessons import COURSE

each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)


def bare(words):
    """A table shows the same words as a sentence, without its stops."""
    return re.sub(r"\. |\.$", "", words)


def use(part):
    """Do the part's activity, and wait for its result."""
    if part.locator(".dc-scoreboard").count():
        button(part, "Play to the break").click()
        expect(button(part, "Undo")).to_be_enabled()
    if part.locator("textarea").count():
        part.locator("textarea").fill("3\nAna and Bo: 5")
        expect(part).to_contain_text("The whole class: 8 out of")
    for label in ("+1,000", "To 1,000"):
        if button(part, label).count():
            button(part, label).click()
            expect(part.locator(".dc-count")).to_contain_text("1,000")
    if part.locator(".dc-grid").count():
        button(part, "7").click()
        button(part, "Reveal the fraction").click()
        expect(part).to_contain_text("6 ways. Chance: 6/36 = 1/6")
    if part.locator(".dc-numbers").count():
        button(part, "4").click()
        button(part, "It cannot be made").click()
        expect(button(part, "4 ✗")).to_be_visible()


@each_lesson
def test_a_lesson_from_the_first_screen_to_the_last(lesson, lab, axe):
    page = lab.project(f"notebooks/{lesson.notebook}")
    kept_back = [
        line for lines in reveals(lesson.name, load_game(lesson.game)).values() for line in lines
    ]
    kept_back = [*map(bare, kept_back)]
    at_first = bare(page.locator("main").text_content())
    assert [line for line in kept_back if line in at_first] == []
    assert not re.search("Teacher notes|lesson.show", page.content())
    for part in page.locator(".dc-part").all():
        expect(part).to_be_visible()
        use(part)
        for switch in part.locator("button.dc-reveal").all():
            switch.click()
            expect(switch).to_contain_text("Hide")
        page.wait_for_function("document.querySelector('main').offsetHeight <= 720", timeout=5000)
        assert page.evaluate("document.documentElement.scrollWidth") <= 1280
        assert axe(page) == []
        page.keyboard.press("PageDown")
    at_last = bare(page.locator("main").text_content())
    assert [line for line in kept_back if line not in at_last] == []


@each_lesson
def test_a_worksheet_can_be_finished(lesson, lab):
    page = lab.project(f"worksheets/{lesson.notebook}")  # it opens sooner than JupyterLab
    finish_worksheet(page, make_sheet(lesson.name, None, lesson.number % 3 + 1, "otter"), "Zoë")
    assert len(list((lab.folder / "saved/work").glob(f"{lesson.name}_Zoë_*.json"))) == 1
