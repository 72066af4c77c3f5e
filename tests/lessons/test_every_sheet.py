"""Every sheet, for any game, level and code: it builds, can be answered, and its key is right."""

import re
from fractions import Fraction
from functools import cache

import design_route
import league_route
import pytest
from charts import BUILT_IN, built_in, chart, games
from checking import SUM, check_box, check_words, key_of, on_the_page, value_of
from hypothesis import example, given, settings
from hypothesis import strategies as st
from second_route import SOLVERS, numbers
from shipped import make_sheet, reveals

from classroom import load_game
from classroom.exercises.questions.lists import Ways
from classroom.exercises.questions.parts import Explain
from classroom.exercises.questions.question import LEVELS
from classroom.lessons import COURSE
from classroom.script.hinge import hinge_question

OWN_ROUTES = {("mini-league", 1): league_route.agrees, ("design-a-game", 1): design_route.agrees}
CODES = st.text("abcdefgh23456789", min_size=1, max_size=6)


def agrees(sheet, question):
    """A question that has no second route is an error."""
    if own_route := OWN_ROUTES.get((sheet.lesson.name, sheet.edition)):
        return own_route(sheet.game, question)
    second = SOLVERS[question.kind](sheet.game, question, sheet)
    return [key_of(part) for part in question.parts] == second


def every_edition(lessons):
    return [(lesson, edition) for lesson in lessons for edition in lesson.editions]


def check_sheets(game, code, topics=COURSE):
    for lesson, edition in every_edition(topics):
        sheets = [make_sheet(lesson.name, game, level, code, edition) for level in LEVELS]
        assert len({sheet.questions[-1] for sheet in sheets}) == 1
        for sheet in sheets:
            assert len({question.key for question in sheet.questions}) == len(sheet.questions)
            if sheet.example:
                check_words(sheet, sheet.example)
            for question in sheet.questions:
                check_words(sheet, question)
                for part in question.parts:
                    check_box(question, part)
                if not isinstance(question.parts[0], Explain):
                    assert agrees(sheet, question), question
                    assert question.working


@cache
def with_answers(lesson):
    return [name for name, lines in reveals(lesson.name, None).items() if lines]


def check_reveals(game):
    for lesson in COURSE:
        found = reveals(lesson.name, game)
        assert not lesson.suits(game) or all(found[name] for name in with_answers(lesson))
        for lines in found.values():
            assert all(lines)
            for written, value in SUM.findall(" ; ".join(lines)):
                assert value_of(written) == Fraction(value), lines


@pytest.mark.sampled
@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_games(name):
    check_sheets(built_in(name), name[-12:])
    check_reveals(built_in(name))


@settings(max_examples=5)
@given(CODES)
def test_the_lessons_own_games_with_any_code(code):
    check_sheets(None, code)
    for lesson in COURSE:
        for level in LEVELS:
            sheet = make_sheet(lesson.name, None, level, code)
            assert 6 <= len(sheet.questions) <= 12
            assert not sheet.left_out
            assert any(isinstance(part, Explain) for _, _, part in sheet.boxes())


@pytest.mark.sampled
@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda it: it.name)
def test_fresh_numbers_over_many_codes(lesson):
    for number in range(30):
        for level in LEVELS:
            sheet = make_sheet(lesson.name, None, level, f"code{number}")
            for question in sheet.questions:
                assert isinstance(question.parts[0], Explain) or agrees(sheet, question), question
                check_words(sheet, question)
                for part in question.parts:
                    check_box(question, part)


@pytest.mark.slow
@settings(max_examples=20)
@given(games(), CODES)
@example(chart(("otherwise", {"scores": "goal"}), turns=1), "certain")
@example(chart(("otherwise", {"scores": "goal", "miss_turn": True}), turns=5), "carded")
@example(chart(([6], {"scores": "goal"}), ("otherwise", {}), points={"goal": 100}), "large")
def test_random_charts(game, code):
    check_sheets(game, code)
    check_reveals(game)


def test_every_solver_is_used():
    kinds = {
        question.kind
        for lesson, edition in every_edition(COURSE)
        if (lesson.name, edition) not in OWN_ROUTES
        for level in LEVELS
        for question in make_sheet(lesson.name, None, level, "otter", edition).questions
        if not isinstance(question.parts[0], Explain)
    }
    skills = (
        skill for it in COURSE for some in it.skills.values() for skill in some.skills.values()
    )
    short = (next(it.draws(load_game("rugby"), n, "a")) for it in skills for n in LEVELS)
    kinds |= {hinge_question(it.graded, load_game("rugby"))[0].kind for it in COURSE}
    assert kinds | {it.kind for it in short if not isinstance(it.parts[0], Explain)} == set(SOLVERS)


def test_the_check_on_working_can_fail():
    found = SUM.findall("So 2/36 + 6/36 × 2/6 = 1/9. 1/9 of 1,350 = 151 ; 54 − 14 − 4 ÷ 2 = 38.")
    assert [value_of(written) == Fraction(value) for written, value in found] == [True, False, True]


@pytest.mark.parametrize("code", ["otter", "heron", "mole", "crab", "newt"])
def test_no_question_hands_over_the_impossible_scores_or_the_highest(code):
    for level in LEVELS:
        questions = make_sheet("impossible-scores", None, level, code, 1).questions
        assert not any(168 in numbers(on_the_page(question)) for question in questions)
        for question in questions:
            told = " ".join([question.text, *(p.label for p in question.parts), question.hint])
            assert not {1, 2, 4} <= set(numbers(told)), told
            for claim in re.findall(r"[^.?]*(?:impossible|cannot)[^.?]*\.", told):
                assert not {1, 2, 4} & set(numbers(claim)), claim
        explained = next(one for one in questions if isinstance(one.parts[0], Explain))
        assert 4 not in numbers(explained.text)
        asked = [part.score for one in questions for part in one.parts if isinstance(part, Ways)]
        assert asked.count(asked[-1]) == 1
