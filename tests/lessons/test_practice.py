"""Graded skills and practice sheets: their keys are right, and they keep their promises."""

import re
from itertools import islice, pairwise
from types import SimpleNamespace

import pytest
from charts import BUILT_IN, built_in, games
from checking import SPORT, check_box, check_words, key_of
from driving import enter, press, text
from hypothesis import given, settings
from second_route import SOLVERS, numbers

import classroom
from classroom import ClassroomError, load_game
from classroom.exercises.questions.objectives import MEANINGS
from classroom.exercises.questions.parts import Number
from classroom.exercises.questions.question import LEVELS
from classroom.exercises.questions.skills import at, last_answer
from classroom.exercises.questions.worked import worked
from classroom.exercises.sheets.sheet import make_sheet, objectives
from classroom.figures.figures import Picture
from classroom.lessons import COURSE
from classroom.script.hinge import hinge_question

each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda it: it.name)
each_level = pytest.mark.parametrize("level", LEVELS)


def skills_of(*lessons):
    """From every edition."""
    return [it for one in lessons for some in one.skills.values() for it in some.skills.values()]


ABOUT_THE_GAME = [it for it in skills_of(*COURSE) if it.pitch]


def check_skill(skill, game, level, code, draws=1):
    shapes = set()
    for question in islice(skill.draws(game, level, code, varied=True), draws):
        sheet = SimpleNamespace(game=game, level=level, questions=(question,))
        shapes.add(tuple(map(type, question.parts)))
        check_words(sheet, question)
        for part in question.parts:
            check_box(question, part)
        if not question.written:
            check_words(sheet, worked(question))
            assert [*map(key_of, question.parts)] == SOLVERS[question.kind](game, question, sheet)
            assert question.working and question.objectives
    assert len(shapes) == 1, skill.title


@each_lesson
@each_level
def test_every_key_agrees_with_a_second_route(lesson, level):
    for skill in skills_of(lesson):
        for number in range(6):
            check_skill(skill, load_game(lesson.game), level, f"code{number}", draws=3)


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_games(name):
    for place, skill in enumerate(ABOUT_THE_GAME):
        check_skill(skill, built_in(name), place % 3 + 1, name)


@settings(max_examples=10)
@given(games())
def test_random_charts(game):
    for place, skill in enumerate(ABOUT_THE_GAME):
        try:
            check_skill(skill, game, place % 3 + 1, "otter")
        except ClassroomError as refusal:  # a league's results cannot be rolled under such rules
            assert "nearly always need overtime" in str(refusal)


@each_lesson
def test_letters_differ_and_objectives_have_meanings(lesson):
    for some in lesson.skills.values():
        assert len({it.letter for it in some.skills.values()}) == len(some.skills)
    assert set(objectives(lesson)) <= set(MEANINGS)


@each_lesson
def test_every_worksheet_question_has_a_skill_to_follow_it_up(lesson):
    sheets = (make_sheet(lesson, None, n, "otter", it) for n in LEVELS for it in lesson.editions)
    kinds = {q.kind for it in sheets for q in it.questions if not q.written}
    assert {kind for skill in skills_of(lesson) for kind in skill.follows.split()} == kinds


@each_lesson
@each_level
def test_the_shape_of_a_practice_sheet(lesson, level):
    sheet, taught = (
        make_sheet(lesson.practice, None, level, "otter"),
        at(level, lesson.graded.taught),
    )
    drills = [it for it in sheet.questions if not it.exam_style]
    assert len(sheet.questions) >= 16 and 2 <= len(taught) <= 4
    assert [it.skill for it in drills if it.example] == [it.letter for it in taught]
    assert all(bool(it.example) == bool(it.started) for it in sheet.questions)
    assert all(3 <= sum(it.marks) <= 5 for it in sheet.items[len(drills) :])
    assert sheet.questions[len(drills) + 1 :] and not any(it.written for it in sheet.questions)
    assert not re.search(SPORT, " ".join(it.wording for it in sheet.questions))
    assert all(part.label[-1] in ".?" for it in drills for part in it.parts[it.in_figure :])
    assert bool(sheet.word_bank) == (level == 1)
    assert level > 1 or sum(bool(it.figure) for it in drills) >= 0.8 * len(drills)


@each_lesson
@each_level
def test_only_an_answer_shows_which_routes_matter(lesson, level):
    sheets = (make_sheet(it, None, level, "otter") for it in (lesson, lesson.practice))
    pictures = (it.figure for sheet in sheets for it in sheet.questions)
    trees = [it.svg for it in pictures if isinstance(it, Picture) and it.alt.startswith("Tree")]
    assert all(float(it) < 2 for it in re.findall(r'stroke-width="(.*?)"', "".join(trees)))
    assert trees or lesson.name != "tree-diagrams"


@pytest.mark.parametrize("name", ["chance-of-a-try", "tree-diagrams", "sets"])
def test_the_first_examples_of_a_diagram_draw_it(name):
    skill = {"chance-of-a-try": "d", "tree-diagrams": "f", "sets": "a"}[name]
    questions = make_sheet(COURSE.find(name).practice, None, 2, "otter").questions
    (example,) = (it.example for it in questions if it.example and it.skill == skill)
    assert example.figure


def test_a_variation_changes_one_thing():
    questions = make_sheet(COURSE.find(10).practice, None, 3, "otter").questions
    bags = [(*numbers(it.text), it.parts[0].label) for it in questions if it.skill == "b"]
    changes = [sum(a != b for a, b in zip(*pair, strict=True)) for pair in pairwise(bags)]
    assert changes == [1] * 4


def check_nothing_is_given_away(lesson, codes):
    for code, level in ((f"code{n}", level) for n in range(codes) for level in LEVELS):
        for kind in (lesson, lesson.practice, lesson.homework):
            sheet = make_sheet(kind, None, level, code)
            printed = {(it.wording, it.figure, it.chart, it.parts) for it in sheet.questions}
            assert len(printed) == len(sheet.questions) >= (16 if kind.kind == "practice" else 5)
            for question in sheet.questions:
                example = sheet.example_for(question)
                if not example or (kind.set_after and example.skill != question.skill):
                    continue
                ends_with = example.arrives_at[-1:]
                boxes = question.parts[-1:] if kind.set_after else question.parts
                assert not {it.value for it in boxes if isinstance(it, Number)} & {*ends_with}
                assert example.key != question.key
                # What the half-worked question shows stops short of its answer.
                assert not question.started or "…" in question.started[-1]


@each_lesson
def test_no_sheet_repeats_a_question_or_gives_an_answer_away(lesson):
    check_nothing_is_given_away(lesson, 3)


@pytest.mark.slow
@each_lesson
def test_nor_does_it_over_200_codes(lesson):
    check_nothing_is_given_away(lesson, 200)


def test_an_example_that_would_give_an_answer_away_is_changed():
    sheets = [make_sheet(COURSE.find(3), None, 1, f"code{n}") for n in range(20)]
    ninths = {"1/9" in map(last_answer, it.questions) for it in sheets if "P(5)" in it.example.text}
    assert ninths == {False} and any("P(5)" not in it.example.text for it in sheets)


@each_lesson
def test_each_wrong_answer_to_the_hinge_question_is_a_different_mistake(lesson):
    game = load_game(lesson.game)
    question, options = hinge_question(lesson.graded, game)
    marks = [question.parts[-1].mark(it.answer) for it in options.values()]
    assert sorted(it.verdict for it in marks) == ["right", "wrong", "wrong", "wrong"]
    assert len({it.mistake for it in marks}) == 4 and " or " not in "".join(
        it.mistake for it in marks
    )
    assert [*map(key_of, question.parts)] == SOLVERS[question.kind](game, question, None)


def test_practice_on_screen_has_each_skills_example_and_counts_method_marks():
    sheet = make_sheet(COURSE.find(10).practice, None, 3, "otter")
    screen = classroom.worksheet("how-likely-practice", level=3, code="otter")
    enter(screen, "Your name", "Sam")
    first, last = sheet.questions[0], sheet.questions[-1]
    assert "Count all the counters" in text(screen) and "Write one over the other:" in text(screen)
    enter(screen, first.parts[0].label, first.parts[0].answer.replace("/", " in "))
    assert "Close. Write it as a fraction" in text(screen)
    press(screen, "16")
    assert "exam style, 3 marks" in text(screen) and "Worked example" not in text(screen)
    enter(screen, last.parts[0].label, last.parts[0].answer)
    press(screen, "Finish")
    assert f": 3 of {sheet.out_of} marks" in text(screen)
