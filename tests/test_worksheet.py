import base64
import re

import ipywidgets as w
import pytest
from driving import buttons, control, enter, fill, markup, press, text, visible

import classroom
from classroom.course import TOPICS
from classroom.exercises import marking
from classroom.exercises.parts import Choose, Explain, Total
from classroom.exercises.sheet import LEVELS, make_sheet
from classroom.exercises.work import read_work, saved_work


def started(name="chance-of-a-try", pupil="Sam", level=2, game=None):
    screen = classroom.worksheet(name, game, level, "otter")
    enter(screen, "Your name", pupil)
    return screen


def answer(screen, question):
    if isinstance(question.parts[0], Total):
        for part in question.parts:
            press(screen, "Roll")
            enter(screen, "New total", part.answer)
        return
    rows = [one for one in visible(screen) if "dc-answer" in one._dom_classes]
    for row, part in zip(rows, question.parts, strict=True):
        if isinstance(part, Choose):
            press(row, part.in_words)
        else:
            fill(row, part.label, "Because." if isinstance(part, Explain) else part.answer)
    press(screen, "Check" if "Check" in buttons(screen) else "Save")


def handed_in(screen):
    press(screen, "Finish")
    return read_work(base64.b64decode(re.search(r'base64,([^"]+)">Hand in', markup(screen))[1]))


def first_box(screen):
    return next(one for one in visible(screen) if isinstance(one, w.Text)).description


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.name)
def test_a_whole_sheet_can_be_finished_and_handed_in(topic, level):
    screen = started(topic.name, level=level)
    for question in make_sheet(topic.name, None, level, "otter").questions:
        answer(screen, question)
        press(screen, "Next")
    right, out_of = re.search(r"Sam : (\d+) of (\d+) right", text(screen)).groups()
    assert right == out_of
    assert {one.status for one in marking.results(handed_in(screen))} == {"first try", "written"}


@pytest.mark.parametrize("game", ["rugby", "football", "cricket"])
@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.name)
def test_every_sheet_has_something_to_explore(topic, game):
    screen = started(topic.name, game=game)
    before = set(buttons(screen))
    press(screen, "Explore")
    assert len(set(buttons(screen)) - before) >= 3


def test_leaving_a_box_or_typing_nonsense_costs_no_try():
    screen = started()
    box = first_box(screen)
    fill(screen, box, "1/2")
    for nonsense in ("banana", "1:9", "", "1/0", "9" * 5000, "__import__('os')"):
        enter(screen, box, nonsense)
    enter(screen, box, "2/36")
    assert marking.results(handed_in(screen))[0].status == "first try"


def test_the_working_comes_after_three_tries_and_is_recorded():
    screen = started()
    for wrong in ("1/2", "1/3"):
        enter(screen, first_box(screen), wrong)
        press(screen, "Check")  # a second press is not a second try
        assert "Show the working" not in buttons(screen)
    enter(screen, first_box(screen), "1/4")
    press(screen, "Show the working")
    enter(screen, first_box(screen), "2/36")
    assert marking.results(handed_in(screen))[0].status == "after the working"
    assert "1 more after seeing the working" in text(screen)


def test_one_slip_in_a_running_score_costs_one_mark():
    screen = started("running-score", level=1)
    steps = make_sheet("running-score", None, 1, "otter").questions[0].parts
    for step in steps:
        press(screen, "Roll")
        assert step is steps[-1] or control(screen, "Roll").disabled
        enter(screen, "New total", str(int(step.answer) + 20))
    rights = [one.right for one in marking.results(handed_in(screen))[: len(steps)]]
    assert rights == [False] + [True] * (len(steps) - 1)


def test_a_running_score_carries_on_from_the_same_roll():
    screen = started("running-score")
    steps = make_sheet("running-score", None, 2, "otter").questions[0].parts
    for step in steps[:3]:
        press(screen, "Roll")
        enter(screen, "New total", step.answer)
    again = classroom.worksheet("running-score")
    press(again, "Carry on: Sam")
    press(again, "Roll")
    assert f"Roll 4 of {len(steps)}. You had {steps[2].answer}." in text(again)


def test_running_the_cell_again_loses_nothing_not_even_an_unchecked_answer():
    screen = started()
    fill(screen, first_box(screen), "1/7")
    again = classroom.worksheet("chance-of-a-try")
    press(again, "Carry on: Sam")
    assert control(again, first_box(again), w.Text).value == "1/7"


def test_two_pupils_with_one_name_keep_their_own_work():
    one = started()
    enter(one, first_box(one), "1/7")
    other = started(pupil=" sam ")
    assert "Is it yours?" in text(other)
    press(other, "No, start a new sheet")
    enter(other, first_box(other), "1/8")
    drafts = {marking.results(work)[0].answer.draft for work in saved_work("chance-of-a-try")[0]}
    assert drafts == {"1/7", "1/8"}


def test_two_windows_on_the_same_work_do_not_undo_each_other():
    one = started()
    other = classroom.worksheet("chance-of-a-try")
    press(other, "Carry on: Sam")
    enter(one, first_box(one), "2/36")
    press(other, "Next")
    enter(other, first_box(other), "3")
    [work], _ = saved_work("chance-of-a-try")
    assert [one.answer.draft for one in marking.results(work) if one.tries] == ["2/36", "3"]


def test_a_double_click_on_start_makes_one_sheet():
    screen = classroom.worksheet("two-dice")
    fill(screen, "Your name", "Ana")
    start = control(screen, "Start", w.Button)
    start.click()
    start.click()
    assert len(saved_work("two-dice")[0]) == 1


@pytest.mark.parametrize(
    ("label", "typed", "message"),
    [
        ("Your name", "  ", "Type your name first"),
        ("Your name", "x" * 500, "up to 80 letters"),
        ("Register number", "five", "You may leave that box empty"),
        ("Code", "x" * 99, "cannot be a code"),
    ],
)
def test_a_slip_at_the_start_gets_a_message(label, typed, message):
    screen = classroom.worksheet("two-dice")
    fill(screen, "Your name", "Ana")
    enter(screen, label, typed)
    assert message in text(screen)


def test_a_name_stays_text_on_screen_and_in_the_file_name(home):
    screen = started(pupil='../<img src=x>"$y$')
    press(screen, "Finish")
    assert "<img" not in markup(screen)
    assert [path.parent for path in home.rglob("*.json")] == [home / "saved/work"]


def test_damaged_work_is_set_aside_and_the_rest_still_opens(home):
    started(pupil="Ana")
    damaged = home / "saved/work/chance-of-a-try_Bo_1.json"
    damaged.write_text('{"format": "dice-cl', "utf-8")
    screen = classroom.worksheet("chance-of-a-try")
    assert "has been kept as chance-of-a-try_Bo_1.json.damaged" in text(screen)
    assert damaged.with_suffix(".json.damaged").exists()
    press(screen, "Carry on: Ana")


def test_work_that_cannot_be_saved_can_still_be_marked_and_handed_in(home):
    home.write_text("a file where the folder should be", "utf-8")
    screen = started()
    assert "Cannot save" in text(screen)
    enter(screen, first_box(screen), "2/36")
    assert marking.results(handed_in(screen))[0].right


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["two-dic"], 'Did you mean "two-dice"'), (["two-dice", None, 4], "no level")],
)
def test_a_wrong_call_names_the_way_out(arguments, message):
    with pytest.raises(classroom.ClassroomError, match=message):
        classroom.worksheet(*arguments)
