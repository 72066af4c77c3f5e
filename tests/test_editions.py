"""What is printed or saved today must still mark the same in every later release.

A code's questions and answers are pinned; their wording is not. To pin a new edition, raise
EDITION and run this file.
"""

import json
from dataclasses import replace
from pathlib import Path

import pins
import pytest
from charts import built_in

from classroom.course import TOPICS
from classroom.exercises import work as saved
from classroom.exercises.marking import results
from classroom.exercises.parts import Choose
from classroom.exercises.sheet import EDITION, make_sheet

SAMPLES = Path(__file__).parent / "samples"
FIRST = ("first try", "1")
MARKS = {
    "work-1-running-score.json": [
        FIRST,
        ("wrong", "0"),
        FIRST,
        ("after a hint", "1"),
        ("after the working", "0"),
        ("written", "0"),
        FIRST,
    ],
    "work-1-house-rules.json": [
        ("after a hint", "1"),
        ("wrong", "1/2"),
        ("wrong", "1/2"),
        FIRST,
        FIRST,
    ],
}


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.name)
@pytest.mark.parametrize("edition", range(1, EDITION + 1))
def test_a_code_gives_the_same_questions_and_answers(topic, edition):
    kept = json.loads((SAMPLES / f"editions/{topic.name}-{edition}.json").read_bytes())
    made = pins.edition(topic.game, lambda g, n, code: make_sheet(topic.name, built_in(g), n, code))
    assert made == kept


def marks(work):
    return [(one.status, str(one.credit)) for one in results(work) if one.status != "blank"]


@pytest.mark.parametrize("name", MARKS)
def test_saved_work_opens_whole(name):
    data = (SAMPLES / name).read_bytes()
    work = saved.read_work(data)
    assert json.loads(work.to_bytes()) == json.loads(data)
    assert set(json.loads(data)["answers"]) <= {question.key for question in work.sheet.questions}
    assert marks(work) == MARKS[name]


def reworded(sheet):
    def box(part):
        if isinstance(part, Choose):
            part = replace(part, options=tuple(f"Option {n}" for n, _ in enumerate(part.options)))
        return replace(part, label="New label")

    questions = (
        replace(one, text="New words.", hint="", working=(), parts=tuple(map(box, one.parts)))
        for one in sheet.questions
    )
    return replace(sheet, questions=tuple(questions))


@pytest.mark.parametrize("name", MARKS)
def test_saved_work_marks_the_same_after_rewording(name, monkeypatch):
    monkeypatch.setattr(saved, "make_sheet", lambda *asked: reworded(make_sheet(*asked)))
    work = saved.read_work((SAMPLES / name).read_bytes())
    assert work.sheet.questions[0].text == "New words."
    assert marks(work) == MARKS[name]
