"""Homework, starters, tests and follow-ups keep their promises."""

import re
from collections import Counter
from importlib import import_module
from itertools import combinations
from pathlib import Path
from statistics import mean

import pytest
from checking import SPORT, freshness
from rooms import room

from classroom import ClassroomError, load_game
from classroom.exercises.questions.parts import Explain, Number
from classroom.exercises.questions.question import LEVELS
from classroom.exercises.sheets import papers
from classroom.exercises.sheets.sheet import make_sheet
from classroom.lessons import COURSE
from classroom.printing.orders import Order

RUGBY = load_game("rugby")
UNITS = {it.name: [one for one in it.lessons if not one.optional] for it in COURSE.units}
SETS = (
    UNITS
    | {it.name: (it,) for it in COURSE}
    | {"all": COURSE.in_order, "two": COURSE.find_all("45")}
)
each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda it: it.name)
each_level = pytest.mark.parametrize("level", LEVELS)
each_unit = pytest.mark.parametrize("unit", UNITS)


def a_test(lessons, code="otter", level=2, game=RUGBY):
    return papers.make_test(COURSE, lessons, game, level, code)


def as_printed(questions):
    return {(it.wording, it.figure) for it in questions}


@each_lesson
@each_level
def test_homework_is_an_example_with_its_picture_and_a_few_questions(lesson, level):
    sheets = [make_sheet(lesson.homework, None, level, f"code{n}") for n in range(12)]
    for sheet in sheets:
        assert 5 <= len(sheet.questions) <= 8 and not sheet.exit and not sheet.chart
        assert sheet.example.working and sheet.example.figure
        assert not any(isinstance(part, Explain) for _, _, part in sheet.boxes())
    assert freshness(sheet.questions for sheet in sheets) > 0.6


@each_lesson
def test_every_editions_homework_example_states_its_question(lesson):
    for edition in lesson.homework.editions:
        for level in LEVELS:
            example = make_sheet(lesson.homework, None, level, "otter", edition).example
            assert re.search(r"\?|[Ww]ork out|Complete|List|Estimate", example.text), example.text


def test_lesson_4s_support_multiplies_no_fractions():
    lesson = COURSE.find(4)
    for sheet in (lesson.homework, lesson.practice):
        for question in make_sheet(sheet, None, 1, "otter").questions:
            assert not re.search(r"[/.]\d+ × \d+[/.]\d", " ".join(question.working))


@pytest.mark.sampled
@pytest.mark.parametrize("name", SETS)
@each_level
def test_two_codes_give_one_shape_and_mostly_different_answers(name, level):
    tests = [a_test(SETS[name], f"code{n}", level) for n in range(6)]
    tests.append(a_test(SETS[name], "mole", level, load_game("cricket")))
    assert len({tuple((it.topic, *it.marks) for it in test.items) for test in tests}) == 1
    assert 38 <= tests[0].out_of <= 40
    assert mean(freshness(it.questions for it in pair) for pair in combinations(tests, 2)) > 0.6
    assert all(len(as_printed(test.questions)) == len(test.items) for test in tests)


@each_unit
@each_level
def test_a_test_rises_and_its_lessons_share_the_marks(unit, level):
    test, marks = a_test(UNITS[unit], level=level), Counter()
    demands = [item.topic.skill.demand for item in test.items]
    assert demands == sorted(demands) and demands[0] < demands[-1]
    for item in test.items:
        marks[item.topic.lesson] += sum(item.marks)
    assert all(abs(marks[it] - test.out_of / len(UNITS[unit])) <= 3 for it in UNITS[unit]), marks
    assert not re.search(SPORT, " ".join(it.wording for it in test.questions))


@each_unit
@each_level
def test_no_test_question_is_a_worksheets(unit, level):
    def wordings(questions):
        return {re.sub(r"\d+", "#", it.wording) for it in questions}

    for code in ("otter", "heron", "mole"):
        sheets = (make_sheet(it, None, n, code) for it in COURSE for n in LEVELS)
        met = wordings(one for it in sheets for one in it.questions)
        assert not met & wordings(a_test(UNITS[unit], code, level).questions)


def test_a_drawing_that_a_test_asks_for_earns_marks():
    for lesson in COURSE:
        for question in (it for level in LEVELS for it in a_test([lesson], level=level).questions):
            assert not re.search(r"\bDraw ", question.wording)
            assert "Complete" not in question.wording or question.in_figure


@each_unit
def test_support_sits_its_own_paper(unit):
    support, core = (a_test(UNITS[unit], level=level) for level in (1, 2))
    assert not as_printed(support.questions) & as_printed(core.questions)
    assert sum(bool(it.figure) for it in support.questions) >= 0.8 * len(support.questions)
    assert support.word_bank and not core.word_bank
    assert max(it.topic.skill.demand for it in support.items) <= max(
        it.topic.skill.demand for it in core.items
    )
    sentences = re.split(r"[.?] ", " ".join(it.wording for it in support.questions))
    assert mean(len(it.split()) for it in sentences) < 10


def test_the_youngest_get_whole_numbers_only_and_the_oldest_of_them_thousands():
    for level in LEVELS:
        parts = [part for *_, part in a_test(UNITS["number"], level=level).boxes()]
        values = [part.value for part in parts if isinstance(part, Number)]
        assert all(it == int(it) for it in values) and (max(values) > 1000) == (level == 3)


def ordered(*names, edition=None, kind="test"):
    order = Order(
        room(),
        COURSE.find_all(names),
        load_game,
        2,
        "otter",
        edition=edition,
        named=COURSE.named(names),
    )
    return order.made(kind)


def test_the_lesson_beyond_gcse_is_tested_only_if_it_is_named():
    (whole,), (with_it,) = ordered("further-probability"), ordered("further-probability", "7")
    assert (whole.name, whole.title) == ("test 15 12 16 17 13", "Further probability: test")
    assert with_it.name == "test 15 12 16 17 13 7"


@pytest.mark.parametrize("kind", ["test", "starter"])
def test_an_old_edition_of_a_unit_has_the_lessons_and_the_order_that_it_had(kind):
    (old,) = ordered("probability", edition=1, kind=kind)
    assert (old.name, old.title) == (f"{kind} 10 3 4 5 11 6 9", f"Probability: {kind}")
    assert ordered("further-probability", edition=3, kind=kind)[0].name == f"{kind} 12 13 7"


def test_a_new_lesson_has_no_old_edition():
    assert len(ordered("probability", edition=1, kind="homework")) == 7
    for kind in ("sheet", "homework", "test", "starter"):
        with pytest.raises(ClassroomError, match="no edition 1 of"):
            ordered("4", "14", edition=1, kind=kind)


@pytest.mark.parametrize("name", SETS)
def test_a_starter_is_five_different_questions_with_no_figure(name):
    for code in ("otter", "heron", "mole"):
        for level in LEVELS:
            starter = papers.make_starter(COURSE, SETS[name], RUGBY, level, code)
            assert len(as_printed(starter.questions)) == 5
            for it in starter.questions:
                assert not (it.figure or it.parts[2:] or re.search("diagram|The table", it.text))
            assert len({it.topic.lesson for it in starter.items}) == min(5, len(SETS[name]))


@pytest.mark.parametrize(
    ("name", "edition", "message"),
    [
        ("test", 1, "no paper called"),
        ("test 44", 1, 'no lesson called "44"'),
        ("follow-up 4z", 1, "no paper called"),
        ("starter 4a 5", 1, "no paper called"),
        ("follow-up 4", 1, "no paper called"),
        ("test 4", 2, "no edition 2 of a test"),
    ],
)
def test_a_miscopied_name_is_refused(name, edition, message):
    with pytest.raises(ClassroomError, match=message):
        papers.named_paper(COURSE, name, None, 2, "otter", edition)


@each_lesson
def test_nothing_current_imports_a_superseded_edition(lesson):
    folder = Path(import_module(lesson.package).__file__).parent
    users = {it.name for it in folder.glob("*.py") if "edition_1" in it.read_text("utf-8")}
    assert lesson.newest == 1 or users <= {"__init__.py", "skills_1.py"}
