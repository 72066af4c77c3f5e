"""What the newest edition of every sheet promises."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache

import ipywidgets as w
import pytest
from checking import freshness
from driving import enter, markup, press, text, value, visible
from printed import reader, words
from shipped import cells, make_sheet, plan, screens_shown, script

import classroom
from classroom import load_game
from classroom.exercises.questions.parts import Choose, Explain, Number, Total
from classroom.exercises.questions.question import LEVELS
from classroom.exercises.sheets.sheet import objectives
from classroom.lessons import COURSE
from classroom.printing.keys import keys_document
from classroom.printing.sheets import Copy, sheets_document
from classroom.printing.typeset import typeset

OBJECTIVE = (
    r"\bP\d\b|7\.SP\.C\.\d|HSS-MD\.[AB]\.\d|\b[3-6][ACNS]\d\b|HSS-CP\.[AB]\.\d|\b(?:N5|R5|A21|S1)\b"
)
each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda it: it.name)
each_level = pytest.mark.parametrize("level", LEVELS)


@cache
def many(lesson, level):
    return [make_sheet(lesson.name, None, level, f"code{number}") for number in range(60)]


@pytest.mark.sampled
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
            assert Fraction(part.value).denominator <= (1 if lesson.ages[0] < 10 else 216), question
            assert part.form != "decimal" or Fraction(part.answer) == part.value
            assert lesson.ages[0] >= 11 or "significant" not in part.format + question.text
        if isinstance(part, Choose):
            chosen[question.kind, place, part.right] += len(part.options)
    assert all(30 <= count <= 90 for count in chosen.values()), chosen


@each_lesson
@each_level
def test_a_usual_mistake_is_told_from_the_answer_and_from_the_others(lesson, level):
    for question, _, part in (box for sheet in many(lesson, level) for box in sheet.boxes()):
        assert not (isinstance(part, Number) and part.ambiguous), (question.key, part)


@each_lesson
def test_support_is_scaffolded_and_stretch_is_its_own(lesson):
    support, core, stretch = (many(lesson, level)[0] for level in LEVELS)
    assert support.example.working and not core.example
    assert all(it.starter and it.bank for *_, it in support.boxes() if isinstance(it, Explain))
    asked = [{(it.text, it.parts) for it in sheet.questions[:-1]} for sheet in (support, stretch)]
    assert not set.intersection(*asked)


@each_lesson
def test_the_notes_and_the_map_claim_just_the_objectives_that_are_tested(lesson):
    questions = [one for level in LEVELS for one in many(lesson, level)[0].questions]
    assert all(question.objectives for question in questions)
    tested = {*objectives(lesson)}
    notes = next(it["source"] for it in cells(lesson.notebook) if "Teacher notes." in it["source"])
    guide = (lesson.materials / "docs/teachers-guide.md").read_text("utf-8")
    (row,) = re.findall(
        rf"^\| \d+\. {re.escape(lesson.title)} \| {lesson.number} \|.*", guide, re.M
    )
    assert set(re.findall(OBJECTIVE, notes)) == set(re.findall(OBJECTIVE, row)) == tested


@pytest.mark.sampled
@each_lesson
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_sheet_is_one_leaf(lesson, paper):
    copies = [Copy(sheet) for level in LEVELS for sheet in many(lesson, level)[:6]]
    assert len(reader(typeset(sheets_document(copies), paper).data).pages) == 2 * len(copies)
    assert len(reader(typeset(keys_document(copies[:1]), paper).data).pages) <= 2


@pytest.mark.sampled
@each_lesson
def test_the_plan_names_no_button(lesson):
    printed = words(typeset(plan(lesson), "a4").data)
    assert not re.search(
        "Press|Reveal|Switchto|Typeeach|Tick|tick‘|[A-Z][a-z]+menu(?!mber)|Explore|Undo", printed
    )


@each_lesson
def test_no_heading_of_the_plan_is_empty(lesson):
    assert all(section["parts"] for section in plan(lesson)["sections"])


@each_lesson
def test_it_teaches_its_words_and_works_an_example(lesson):
    assert {"words", "example"} <= set(screens_shown(lesson))
    assert any(":" in line for line in script(lesson.name).prompt("words"))


@each_lesson
@each_level
def test_a_sheet_on_probability_leaves_the_pitch_and_its_key_has_each_diagram(lesson, level):
    questions = many(lesson, level)[0].questions
    away = re.compile(r"spin|bag|coin|drawing pin|wheel", re.I)
    assert lesson.ages[0] < 10 or any(away.search(one.text) for one in questions[:-1])
    assert all(one.solved for one in questions if one.in_figure or re.search("Draw ", one.text))


@each_level
def test_running_scores_reach_fifty_a_hundred_and_beyond(level):
    sheets = many(COURSE.find("1"), level)
    ends = [
        max(int(it.answer) for *_, it in one.boxes() if isinstance(it, Total)) for one in sheets
    ]
    low, high = {1: (35, 50), 2: (65, 100), 3: (101, 150)}[level]
    assert low <= min(ends) and max(ends) <= high


def test_a_pupil_plots_by_tapping_or_by_typing():
    screen = classroom.worksheet("5", level=2, code="otter")
    enter(screen, "Your name", "Sam")
    first, second, *_ = make_sheet("5", None, 2, "otter").questions[0].parts
    assert "<circle" not in markup(screen)
    press(screen, first.answer)
    assert value(screen, first.label) == first.answer and markup(screen).count("<circle") == 1
    enter(screen, second.label, str(second.value))
    assert "Now write it as a decimal" in text(screen) and markup(screen).count("<circle") == 2
    enter(screen, second.label, "9")
    assert markup(screen).count("<circle") == 1
    press(screen, "Check")
    press(screen, "0")
    assert value(screen, first.label) == first.answer  # a right answer stays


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
        "a field goal is 1/18" in make_sheet("4", load_game("football"), 2, "x").questions[3].text
    )
