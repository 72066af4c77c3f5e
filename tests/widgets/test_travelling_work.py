"""A pupil opens their Hand in file in another browser, and carries on."""

from dataclasses import replace
from pathlib import Path

import pytest
from driving import fill_boxes, press, text, upload
from rooms import room
from shipped import make_sheet

from classroom.exercises.marking.score import score
from classroom.exercises.marking.work import Work
from classroom.lessons import COURSE
from classroom.widgets.worksheet import worksheet_page

SHEET = make_sheet("two-dice-homework", None, 2, "otter")
BLANK = Work(SHEET, "Zoë Bell", saved="2026-10-01T09:00:00+01:00")


def answered(work, number, *tries, shown=False):
    return work.with_answer(SHEET.questions[number], 0, tries=tries, draft=tries[-1], shown=shown)


def right(number):
    return SHEET.questions[number].parts[0].answer


def opened(data, name="two-dice-homework"):
    page = worksheet_page(room(), COURSE.find_sheet(name))
    upload(page, "Open my Hand in file", "work (1).json", data)
    return page


def stored():
    (work,) = room().store.list(room().work).values()
    return work


def test_it_carries_on_as_the_same_piece_of_work():
    page = opened(room().work.dump(answered(BLANK, 0, "1/99", right(0))))
    assert "Question 2" in text(page) and "Zoë Bell" in text(page)
    fill_boxes(page, *(part.answer for part in SHEET.questions[1].parts))
    press(page, "Check")
    assert stored().id == BLANK.id
    assert [box.status for box in score(stored()).boxes][:3] == [
        "after a hint",
        "first try",
        "blank",
    ]


def test_neither_copy_loses_an_answer_and_an_old_file_undoes_nothing():
    here = answered(answered(BLANK, 0, "1/99", "1/98", shown=True), 2, right(2))
    room().store.update(room().work, here.key, lambda _: here)
    away = replace(answered(answered(BLANK, 0, "1/99"), 3, right(3)), saved="2026-10-02T09:00:00")
    opened(room().work.dump(away))
    assert stored().answers == {**away.answers, **here.answers}


def test_work_from_release_1_opens():
    data = (Path(__file__).parents[1] / "samples/work-1-running-score.json").read_bytes()
    assert "edition 1" in text(opened(data, "running-score"))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (lambda good: good[:200], "Choose the file that the Hand in button gave you"),
        (lambda good: b"%PDF\xff", "not saved by Dice Classroom"),
        (lambda good: b" " * 3_000_000, "too large"),
        (lambda good: good.replace(b"two-dice-homework", b"the-draw"), 'is for "the-draw"'),
        (lambda good: good.replace(b'"version": 2', b'"version": 9'), "Upgrade"),
    ],
    ids=["cut short", "another kind", "huge", "another sheet", "newer"],
)
def test_a_wrong_file_is_explained(data, message):
    assert message in text(opened(data(room().work.dump(BLANK))))
    assert not room().store.list(room().work)
