"""Every lesson on the projector, and their worksheets in JupyterLab."""

import re

import pytest
from browsing import box, button, expect, finish_worksheet
from shipped import make_sheet, reveals

from classroom import load_game
from classroom.lessons import COURSE

each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)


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
    at_first = page.locator("main").text_content()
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
    at_last = page.locator("main").text_content()
    assert [line for line in kept_back if line not in at_last] == []


@each_lesson
def test_a_worksheet_can_be_finished(lesson, lab):
    page = lab.open(f"worksheets/{lesson.notebook}")
    finish_worksheet(page, make_sheet(lesson.name, None, lesson.number % 3 + 1, "otter"), "Zoë")
    assert len(list((lab.folder / "saved/work").glob(f"{lesson.name}_Zoë_*.json"))) == 1


def test_tallies_are_still_there_in_a_new_kernel(lab, turn_to):
    use(turn_to(lab.project("notebooks/04_chance_of_a_try.ipynb"), "roll and pool"))
    again = turn_to(lab.project("notebooks/04_chance_of_a_try.ipynb"), "roll and pool")
    expect(again).to_contain_text("The whole class: 8 out of 72")


def test_a_marked_answer_is_still_there_in_a_new_kernel(lab):
    page = lab.open("worksheets/03_two_dice.ipynb")
    box(page, "Your name").fill("Sam")
    page.keyboard.press("Enter")
    page.locator(".dc-answer input").first.fill("987")
    page.keyboard.press("Enter")
    expect(page.locator(".dc-answer .dc-bad")).to_be_visible()
    page.close()
    lab.stop_kernels()
    page = lab.open("worksheets/03_two_dice.ipynb")
    page.get_by_role("button", name="Carry on: Sam").click()
    expect(page.locator(".dc-answer input").first).to_have_value("987")
    expect(page.locator(".dc-answer .dc-bad")).to_be_visible()
