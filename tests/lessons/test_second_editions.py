"""What every sheet promises from its second edition on."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from statistics import mean

import ipywidgets as w
import pytest
from driving import enter, markup, press, text, visible
from printed import reader, words
from shipped import cells, make_sheet

import classroom
from classroom import load_game
from classroom.exercises.parts import Choose, Explain, Number
from classroom.exercises.question import LEVELS
from classroom.lessons import COURSE
from classroom.printing.keys import keys_document
from classroom.printing.plans import plan_document
from classroom.printing.sheets import Copy, sheets_document
from classroom.printing.typeset import typeset

OBJECTIVE = r"\bP\d\b|7\.SP\.C\.\d"
each_lesson = pytest.mark.parametrize(
    "lesson", [it for it in COURSE if it.newest > 1], ids=lambda it: it.name
)
each_level = pytest.mark.parametrize("level", LEVELS)


@cache
def many(lesson, level):
    return [make_sheet(lesson.name, None, level, f"code{number}") for number in range(60)]


def freshness(runs_of_questions):
    """The share of answers that differ between two codes, on average."""
    answers = [
        [part.answer for one in run for part in one.parts if not isinstance(part, Explain)]
        for run in runs_of_questions
    ]
    return mean(a != b for pair in combinations(answers, 2) for a, b in zip(*pair, strict=True))


@each_lesson
@each_level
def test_most_answers_change_with_the_code(lesson, level):
    assert freshness(sheet.questions for sheet in many(lesson, level)) >= 0.6
    assert freshness(sheet.questions[-1:] for sheet in many(lesson, level)) >= 0.6


@each_lesson
@each_level
def test_numbers_are_friendly_and_each_option_is_right_about_as_often(lesson, level):
    chosen = Counter()
    for question, place, part in (box for sheet in many(lesson, level) for box in sheet.boxes()):
        if isinstance(part, Number):
            assert Fraction(part.value).denominator <= (50 if part.form != "any" else 1), question
        if isinstance(part, Choose):
            chosen[question.kind, place, part.right] += len(part.options)
    assert all(36 <= count <= 84 for count in chosen.values()), chosen


@each_lesson
@each_level
def test_a_usual_mistake_is_told_from_the_answer_and_from_the_others(lesson, level):
    """A mistake that gave the right answer would have been dropped, and so be missing."""
    named = {}
    for question, place, part in (box for sheet in many(lesson, level) for box in sheet.boxes()):
        if isinstance(part, Number) and "P8" in question.objectives:
            names = [mistake.name for mistake in part.mistakes]
            assert named.setdefault((question.kind, place), names) == names, question
            values = {(mistake.name, mistake.value) for mistake in part.mistakes}
            assert len({value for _, value in values}) == len(values), question


@each_lesson
def test_support_is_scaffolded_and_stretch_is_its_own(lesson):
    support, core, stretch = (many(lesson, level)[0] for level in LEVELS)
    assert support.example.working and not core.example
    assert all(it.starter and it.bank for *_, it in support.boxes() if isinstance(it, Explain))
    texts = [{question.text for question in sheet.questions[:-1]} for sheet in (support, stretch)]
    assert not set.intersection(*texts)


@each_lesson
def test_the_notes_and_the_map_claim_just_the_objectives_that_are_tested(lesson):
    questions = [one for level in LEVELS for one in many(lesson, level)[0].questions]
    assert all(question.objectives for question in questions)
    tested = {objective for question in questions for objective in question.objectives}
    notes = next(it["source"] for it in cells(lesson.notebook) if "Teacher notes." in it["source"])
    guide = (lesson.materials / "docs/teachers-guide.md").read_text("utf-8")
    (row,) = re.findall(rf"^\| {lesson.number}\. .*", guide, re.M)
    assert set(re.findall(OBJECTIVE, notes)) == set(re.findall(OBJECTIVE, row)) == tested


@each_lesson
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_sheet_is_one_leaf(lesson, paper):
    copies = [Copy(sheet) for level in LEVELS for sheet in many(lesson, level)[:6]]
    assert len(reader(typeset(sheets_document(copies), paper).data).pages) == 2 * len(copies)
    assert len(reader(typeset(keys_document(copies[:1]), paper).data).pages) <= 2


@each_lesson
def test_the_plan_names_no_button(lesson):
    plan = words(typeset(plan_document(lesson, load_game(lesson.game)), "a4").data)
    assert not re.search("Press|Reveal|Switchto|Typeeach", plan)


def test_a_pupil_labels_the_tree_in_the_picture():
    screen = classroom.worksheet("4", level=2, code="otter")
    enter(screen, "Your name", "Sam")
    question = make_sheet("4", None, 2, "otter").questions[0]
    boxes = [one for one in visible(screen) if isinstance(one, w.Text)]
    assert len({(box.layout.left, box.layout.top) for box in boxes}) == len(question.parts) == 5
    assert question.solved.alt not in markup(screen)
    for box, part in zip(boxes, question.parts, strict=True):
        box.value = part.worked_as
    boxes[3].value = str(question.parts[1].value * question.parts[3].value)
    press(screen, "Check")
    assert "(d) A branch shows the probability for that go alone" in text(screen)
    assert [box.disabled for box in boxes] == [True, True, True, False, True]


def test_in_football_the_tree_is_about_the_field_goal():
    assert "field goals in 36 rolls" in text(classroom.lesson("4", "football").show("guess"))
    assert (
        "P(field goal) = 1/18" in make_sheet("4", load_game("football"), 2, "x").questions[3].text
    )
