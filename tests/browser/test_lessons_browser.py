"""Every lesson on the projector, and its worksheet."""

import re

import pytest
from browsing import button, expect, finish_worksheet
from measuring import faults
from shipped import make_sheet, reveals

from classroom import load_game
from classroom.lessons import COURSE

each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)
ACTIVITIES = {  # the buttons to press, and what they bring
    ("0.7",): "Put B at",
    ("B. You win the toss", "+1,000"): "B, ",
    ("Double only",): "2,2",
    ("Draw the captain", "Draw the kicker"): "The hat has 3 names",
    ("+6", "Loaded"): "Reveal",
}


def bare(words):
    """A table shows the same words as a sentence, without its stops."""
    return re.sub(r"\. |\.$", "", words)


def use(part):
    """Do the part's activity, and wait for its result."""
    if button(part, "Start the league").count():
        button(part, "Start the league").click()
        expect(part.locator(".dc-league")).to_be_visible()
    if part.locator(".dc-scoreboard").count():
        button(part, "Play to the break").click()
        expect(button(part, "Undo")).to_be_enabled()
    if part.locator("textarea").count():
        part.locator("textarea").fill("3\nAna and Bo: 5")
        expect(part).to_contain_text("The whole class: 8 out of")
    for labels, result in ACTIVITIES.items():
        if button(part, labels[0]).count():
            for label in labels:
                button(part, label).click()
            expect(part).to_contain_text(result, use_inner_text=True)
            return
    for label in ("+1,000", "To 1,000"):
        if button(part, label).count():
            before = part.locator(".dc-status").inner_text()
            button(part, label).click()
            expect(part.locator(".dc-status")).not_to_have_text(before)
    if part.locator(".dc-dice-grid").count():
        button(part, "7").click()
        expect(button(part, "Reveal")).to_be_visible()
    if part.locator(".dc-numbers").count():
        button(part, "4").click()
        button(part, "It cannot be made").click()
        expect(button(part, "4 ✗")).to_be_visible()


def check(page, axe, number):
    """At three sizes. axe is slow, so it takes the dark and the light on alternate screens."""
    for width, height, light in ((1024, 768, "true"), (1920, 1080, "false"), (1280, 720, "true")):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("light => document.body.dataset.jpThemeLight = light", light)
        assert faults(page) == [], page.locator(".dc-part:visible > *").first.inner_text()
        assert width != (1280, 1920)[number % 2] or axe(page, "nav, .dc-part:not([hidden])") == []


@pytest.mark.sampled
@each_lesson
def test_every_screen_by_a_clickers_one_button(lesson, lab, axe):
    page = lab.project(f"notebooks/{lesson.notebook}")
    answers = reveals(lesson.name, load_game(lesson.game))
    answers.pop("editor", None)  # on the projector, it shows the odds as they change
    kept_back = [line for lines in answers.values() for line in lines]
    kept_back = [*map(bare, kept_back)]
    at_first = bare(page.locator("main").text_content())
    assert [line for line in kept_back if line in at_first] == []
    assert not re.search(r"Teacher notes|lesson.show|\d minute", page.content())
    said = []
    for number, part in enumerate(page.locator(".dc-part").all(), lesson.number):
        expect(part).to_be_visible()
        expect(part.locator(".dc-screen:not(:has(.dc-style + *))")).to_have_count(0)
        assert [line for line in kept_back if line in bare(part.text_content())] == []
        use(part)
        said.append(part.text_content())
        step = part.locator("button.dc-step:enabled")
        while step.count():
            assert faults(page) == []
            label = step.text_content()
            page.keyboard.press("PageDown")
            expect(part.locator("button.dc-step")).not_to_have_text(label)
            said.append(part.text_content())
        check(page, axe, number)
        page.keyboard.press("PageDown")
    at_last = bare(" ".join([*said, page.locator("main").text_content()]))
    assert [line for line in kept_back if line not in at_last] == []


def test_five_guesses_on_one_mark_leave_room_for_the_results(lab, turn_to):
    page = lab.project("notebooks/10_how_likely.ipynb")
    place = turn_to(page, "place the events")
    for letter in "ABCDE":
        expect(place).to_contain_text(f"Put {letter} at")
        button(place, "0.5").click()
    test = turn_to(page, "test them")
    button(test, "+100").click()
    expect(test).to_contain_text("of 100")
    assert faults(page) == []


# Between them, these have every kind of box. Every sheet is finished without a browser too.
@pytest.mark.parametrize("lesson", COURSE.find_all([1, 2, 4, 5, 11]), ids=lambda it: it.name)
def test_a_worksheet_can_be_finished(lesson, lab):
    page = lab.project(f"worksheets/{lesson.notebook}")  # it opens sooner than JupyterLab
    finish_worksheet(page, make_sheet(lesson.name, None, lesson.number % 3 + 1, "otter"), "Zoë")
    assert len(list((lab.folder / "saved/work").glob(f"{lesson.name}_Zoë_*.json"))) == 1
