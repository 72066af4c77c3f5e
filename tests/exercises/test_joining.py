"""Copies of one piece of work join by one rule, in the pupil's browser and in the mark book."""

import re
import zipfile
from dataclasses import replace
from functools import reduce
from pathlib import Path

import pytest
from driving import press, text, upload
from hypothesis import given
from hypothesis import strategies as st
from pupils import boxes, mark_books, read_work, saved_work, zipped
from rooms import room
from shipped import make_sheet

import classroom
from classroom.exercises.marking import edits
from classroom.exercises.marking.joining import joined
from classroom.exercises.marking.score import score
from classroom.exercises.marking.work import Work
from classroom.exercises.questions.parts import Explain, Total
from classroom.lessons import COURSE
from classroom.school.markbook.handins import read_uploads

CASES = Path(__file__).parents[1] / "samples/cases/hand-ins"
WHOLE = "Because some results can happen in more ways than others."
RESULTS = {
    "two-halves": ("18 of 18", ""),
    "right-and-wrong": ("18 of 18", ""),
    "working-seen-later": ("18 of 18", ""),
    "written-answer": ("11 of 18", WHOLE),
    "corrected-slip": ("29 of 30", ""),
}
SHEETS = [make_sheet(name, None, 2, "maple") for name in ("running-score", "impossible-scores")]


def result(work):
    (written,) = (box.answer.draft for box in boxes(work) if isinstance(box.part, Explain))
    return str(score(work)), written


def files_in(case):
    with zipfile.ZipFile(CASES / f"{case}.zip") as archive:
        return [(name, archive.read(name)) for name in archive.namelist()]


@pytest.mark.parametrize("case", RESULTS)
@pytest.mark.parametrize("order", [1, -1])
def test_marking_and_opening_a_file_give_the_same_right_result(case, order):
    files = files_in(case)[::order]
    (book,) = mark_books(read_uploads(COURSE, [("all.zip", zipped(dict(files)))]))
    (marked,) = book.entries
    for name, data in files * 2:
        page = classroom.worksheet(marked.work.sheet.name)
        upload(page, "Open my Hand in file", name, data)
    press(page, "Finish")
    (opened,) = saved_work(marked.work.sheet.name)
    assert result(marked.work) == result(opened) == RESULTS[case]
    assert f"{RESULTS[case][0]} marks" in text(page)


def things_to_type(part):
    if isinstance(part, Explain):
        return ["", "Be", "Because", "Because it is ", "It is\nrare", "It is not\nrare", "rare"]
    if isinstance(part, Total):
        return [str(int(part.answer) + slip) for slip in (0, 1, 2)]
    return [part.answer, part.answer.partition(",")[0], "1", "99", "?", ""]


@st.composite
def copies(draw):
    """What one pupil might do on several devices, in a few boxes so that they often clash."""
    sheet = draw(st.sampled_from(SHEETS))
    every = list(sheet.boxes())
    start = draw(st.integers(0, len(every) - 3))
    few = [*every[start : start + 3], next(it for it in every if isinstance(it[2], Explain))]
    found = []
    for _ in range(3):
        work = Work(sheet, "Zoë", id="one", started="2026-11-02T09:00:00+00:00")
        for question, place, part in draw(st.lists(st.sampled_from(few), min_size=2, max_size=8)):
            typed = draw(st.sampled_from(things_to_type(part)))
            work = edits.typed(work, question, place, typed, work.answer(question, place).draft)
            then = draw(st.sampled_from(["check", "check", "leave", "look"]))
            work = work if then == "leave" else edits.checked(work, question, place)
            work = edits.working_seen(work, question) if then == "look" else work
        found.append(replace(work, saved=f"2026-11-0{draw(st.integers(3, 4))}T10:00:00+00:00"))
    return found


@given(copies(), st.data())
def test_order_and_repetition_make_no_difference(works, data):
    again = data.draw(st.lists(st.sampled_from(works), max_size=3))
    shuffled = data.draw(st.permutations([*works, *again]))
    whole = joined(*works)
    assert joined(*shuffled) == reduce(joined, shuffled) == joined(whole, whole) == whole
    assert read_work(room().work.dump(whole)) == whole


@given(copies())
def test_no_mark_and_no_written_word_is_lost(works):
    for box, *its_copies in zip(boxes(joined(*works)), *map(boxes, works), strict=True):
        if isinstance(box.part, Explain):
            assert all(it.answer.draft.strip() in box.answer.draft for it in its_copies)
        else:
            assert box.credit == max(it.credit for it in its_copies)
            assert box.right or box.answer.shown == any(it.answer.shown for it in its_copies)


def test_a_total_that_followed_a_slip_keeps_its_mark_beside_a_copy_with_no_slip():
    question = SHEETS[0].questions[2]
    blank = Work(SHEETS[0], "Zoë")

    def played(*totals):
        work = blank
        for place, total in enumerate(totals):
            work = edits.checked(edits.typed(work, question, place, total), question, place)
        # As release 1.1 saved it.
        return read_work(re.sub(rb', "before": \d+', b"", room().work.dump(work)))

    assert score(joined(played("5", "11", "18"), played("5", "12"))).marks == 3


def test_two_long_written_answers_are_still_whole_after_the_next_key():
    question, blank = SHEETS[1].questions[-2], Work(SHEETS[1], "Zoë")
    work = joined(*(edits.typed(blank, question, 0, word * 400) for word in ("one ", "two ")))
    both = work.answer(question, 0).draft
    assert edits.typed(work, question, 0, both[1:], both).answer(question, 0).draft == both[1:]
