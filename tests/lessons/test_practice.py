"""Homework, starters, tests and follow-ups: their keys are right, and they keep their promises."""

from importlib import import_module
from itertools import combinations, islice
from pathlib import Path
from types import SimpleNamespace

import pytest
from charts import BUILT_IN, built_in, games
from checking import check_box, check_words, freshness, key_of
from hypothesis import given, settings
from second_route import SOLVERS

from classroom import ClassroomError, load_game
from classroom.exercises.questions.objectives import MEANINGS
from classroom.exercises.questions.parts import Explain, Number
from classroom.exercises.questions.question import LEVELS
from classroom.exercises.questions.skills import WHY, worked
from classroom.exercises.sheets import papers
from classroom.exercises.sheets.sheet import Topic, make_sheet, objectives
from classroom.lessons import COURSE

RUGBY = load_game("rugby")
TOPICS = [Topic(lesson, name) for lesson in COURSE for name in lesson.practice.skills]
SETS = {it.name: it.lessons for it in COURSE.units} | {it.name: (it,) for it in COURSE}
SETS |= {"all": COURSE.in_order, "two": COURSE.find_all(["4", "5"])}
each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda it: it.name)
each_level = pytest.mark.parametrize("level", LEVELS)


def check_topic(topic, game, level, code, draws=1):
    shape = [type(part) for part in topic.sample(level).parts]
    for question in islice(topic.skill.draws(game, level, code), draws):
        sheet = SimpleNamespace(game=game, level=level, questions=(question,))
        assert [type(part) for part in question.parts] == shape, topic
        check_words(sheet, question)
        for part in question.parts:
            check_box(question, part)
        if topic.name != WHY:
            check_words(sheet, worked(question))
            assert [*map(key_of, question.parts)] == SOLVERS[question.kind](game, question, sheet)
            assert question.working and question.objectives


def a_test(lessons, code="otter", level=2, game=RUGBY):
    return papers.make_test(COURSE, lessons, game, level, code)


@each_lesson
@each_level
def test_every_key_agrees_with_a_second_route(lesson, level):
    for topic in (it for it in TOPICS if it.lesson is lesson):
        for number in range(12):
            check_topic(topic, load_game(lesson.game), level, f"code{number}", draws=2)


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_games(name):
    for place, topic in enumerate(TOPICS):
        check_topic(topic, built_in(name), place % 3 + 1, name)


@settings(max_examples=10)
@given(games())
def test_random_charts(game):
    for place, topic in enumerate(TOPICS):
        check_topic(topic, game, place % 3 + 1, "otter")


@each_lesson
def test_letters_differ_and_every_listed_skill_exists(lesson):
    practice = lesson.practice
    assert len({it.letter for it in practice.skills.values()}) == len(practice.skills)
    lists = (practice.examples, *practice.homework, practice.starter, practice.test)
    assert {name for names in lists for name in names} <= set(practice.skills)


@each_lesson
def test_objectives_are_the_lessons_own_and_each_has_a_meaning(lesson):
    asked = {code for it in TOPICS if it.lesson is lesson for code in it.sample(2).objectives}
    assert asked <= set(objectives(lesson)) <= set(MEANINGS)


@each_lesson
def test_every_worksheet_question_has_one_skill_to_follow_it_up(lesson):
    editions = lesson.editions
    sheets = (make_sheet(lesson, None, n, "otter", edition) for n in LEVELS for edition in editions)
    kinds = {q.kind for it in sheets for q in it.questions if not isinstance(q.parts[0], Explain)}
    followed = [kind for skill in lesson.practice.skills.values() for kind in skill.follows.split()]
    assert sorted(followed) == sorted(kinds)


@each_lesson
@each_level
def test_homework_has_an_example_and_half_of_it_leaves_the_pitch(lesson, level):
    sheets = [make_sheet(lesson.homework, None, level, f"code{n}") for n in range(25)]
    for sheet in sheets:
        away = [not lesson.practice.skills[it.skill].pitch for it in sheet.questions]
        assert 5 <= len(away) <= 8 and abs(2 * sum(away) - len(away)) <= 1
        assert sheet.example.working and not sheet.exit and not sheet.chart
        assert not any(isinstance(part, Explain) for _, _, part in sheet.boxes())
        assert sheet.example.text not in {
            worked(it).text for it in sheet.questions if not it.figure
        }
    assert freshness(sheet.questions for sheet in sheets) > 0.6


@pytest.mark.sampled
@pytest.mark.parametrize("name", SETS)
@each_level
def test_two_codes_give_one_shape_and_mostly_different_answers(name, level):
    tests = [a_test(SETS[name], f"code{n}", level) for n in range(8)]
    tests.append(a_test(SETS[name], "mole", level, load_game("cricket")))
    assert len({tuple((it.topic, *it.marks) for it in test.items) for test in tests}) == 1
    assert abs(tests[0].out_of - 40) <= 2
    for pair in combinations(tests, 2):
        assert freshness(test.questions for test in pair) > 0.6
    for test in tests:
        assert len({(it.text, it.figure, it.parts) for it in test.questions}) == len(test.items)


@pytest.mark.parametrize("name", SETS)
def test_a_test_rises_covers_its_lessons_and_half_leaves_the_pitch(name):
    items = a_test(SETS[name]).items
    demands = [item.topic.skill.demand for item in items]
    assert demands == sorted(demands) and demands[0] < demands[-1]
    assert {item.topic.lesson for item in items} == set(SETS[name])
    away = [not item.topic.skill.pitch for item in items if item.topic.name != WHY]
    assert abs(2 * sum(away) - len(away)) <= 2
    assert any(sum(item.marks) > len(item.marks) for item in items if item.topic.name != WHY)


@pytest.mark.parametrize("unit", ["probability", "further-probability"])
@each_level
def test_the_exam_style_questions_are_there(unit, level):
    questions = a_test(SETS[unit], level=level).questions
    assert {"decimal-tree", "missing-probability"} <= {it.kind for it in questions}
    assert any(getattr(it.figure, "alt", "").startswith("Venn") for it in questions)


def test_the_youngest_get_whole_numbers_only():
    for level in LEVELS:
        parts = (part for it in a_test(SETS["number"], level=level).questions for part in it.parts)
        assert all(part.value == int(part.value) for part in parts if isinstance(part, Number))


@pytest.mark.parametrize("name", SETS)
def test_a_starter_is_five_different_questions_with_no_figure(name):
    for code in ("otter", "heron", "mole"):
        for level in LEVELS:
            starter = papers.make_starter(COURSE, SETS[name], RUGBY, level, code)
            assert len({(it.text, it.parts) for it in starter.questions}) == 5
            assert not any(it.figure or it.chart or it.parts[2:] for it in starter.questions)
            assert len({it.topic.lesson for it in starter.items}) == min(5, len(SETS[name]))


def test_no_paper_gives_away_another_with_the_same_code():
    lesson = COURSE.find("two-events")
    homework = make_sheet(lesson.homework, None, 2, "otter")
    assert not {it.key for it in homework.questions} & {it.key for it in a_test([lesson]).questions}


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
    assert lesson.newest == 1 or users == {"__init__.py"}
