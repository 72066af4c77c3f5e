"""Every sheet, for any game, level and code: it builds, can be answered, and its key is right."""

import re
from fractions import Fraction
from functools import cache

import chance_routes  # noqa: F401 (each route adds its solvers)
import choice_route  # noqa: F401
import design_route
import event_routes  # noqa: F401
import league_route
import number_routes  # noqa: F401
import pytest
from charts import BUILT_IN, built_in, chart, games
from hypothesis import example, given, settings
from hypothesis import strategies as st
from second_route import SOLVERS, numbers
from shipped import make_sheet, reveals

from classroom import load_game
from classroom.exercises.lists import NumberSet, Ways
from classroom.exercises.parts import Choose, Explain, Number, Total
from classroom.exercises.question import LEVELS
from classroom.lessons import COURSE
from classroom.pictures.figures import Table

OWN_ROUTES = {("mini-league", 1): league_route.agrees, ("design-a-game", 1): design_route.agrees}
CODES = st.text("abcdefgh23456789", min_size=1, max_size=6)
TERM = r"\d(?:[\d/]|[,.]\d)*"
SUM = re.compile(
    rf"(?<![\d/.])((?:{TERM} (?:[+−×÷]|of) )+{TERM}) = ({TERM})(?![\d/]|\.\d| [+−×]|, remainder)"
)


def key_of(part):
    match part:
        case Number():
            return part.value
        case Total():
            return int(part.answer)
        case NumberSet():
            return set(numbers(part.answer))
        case Ways():
            return {tuple(numbers(way)) for way in part.answer.split(",")}
    return part.in_words


def value_of(written):
    """A sum from a key's working."""
    total = 0
    for sign, term in re.findall(r"([+−]) ([^+−]+)", f"+ {written}"):
        product = Fraction(1)
        for operation, factor in re.findall(r"(×|÷|of) (\S+)", f"× {term}"):
            product *= Fraction(factor.replace(",", "")) ** (-1 if operation == "÷" else 1)
        total += product if sign == "+" else -product
    return total


def on_the_page(question):
    figure = question.figure
    if isinstance(figure, Table):
        cells = [cell for row in (figure.header, *figure.rows) for cell in row]
        drawn = " ; ".join(cell if isinstance(cell, str) else cell.alt for cell in cells)
    else:
        drawn = figure.alt if figure else ""
    return " ; ".join([question.text, *(part.label for part in question.parts), drawn])


def check_box(question, part):
    if isinstance(part, Explain):
        assert part.full and part.partial
        return
    assert part.mark(part.answer).verdict == "right"
    assert part.mark("").verdict == "blank"
    if isinstance(part, Choose):
        assert len(set(part.options)) == len(part.options)
        verdicts = [part.mark(str(place)).verdict for place in range(len(part.options))]
        assert verdicts.count("right") == 1
    if isinstance(part, Number):
        assert part.form == "any" or 0 <= part.value <= 1
        for rounded in re.findall(r"\((?:about )?(.*)\)", part.in_words):
            assert part.mark(rounded).verdict == "right"
        hints = [question.hint]
        for mistake in part.mistakes:
            mark = part.mark(str(mistake.value))
            assert mark.verdict == "wrong" and mistake.name in mark.mistake
            hints.append(mark.message)
        known = {0, 1, 2, *numbers(on_the_page(question))}  # 0, 1 and 2 serve as examples
        assert part.value in known or part.value not in numbers(" ; ".join(hints)), hints


def check_words(sheet, question):
    page = on_the_page(question)
    words = " ; ".join([page, question.hint, *question.working])
    assert not re.search(
        r"None\b(?!:)|Fraction|[{}_]|  +\w| [.,]|\.\.|\b(a |A (?!(is|and|or|only|on)\b))[aeiou]",
        words,
    ), words
    assert not re.search(
        r"(?<![\d/.,])(?<!and )1 (points|ways|times|squares|tries|turns)", words
    ), words
    for word in ("try", "touchdown", "goal"):
        if not any(word in event for event in sheet.game.points):
            assert not re.search(rf"\b(a|no|one) {word}\b", words), words
    for written, value in SUM.findall(" ; ".join(question.working)):
        assert value_of(written) == Fraction(value), question.working
    if question.kind in ("tree-counts", "whole-tree"):
        assert not re.search(r": \d", question.figure.alt)  # the tree is left blank


def agrees(sheet, question):
    """A question that has no second route is an error."""
    if own_route := OWN_ROUTES.get((sheet.lesson.name, sheet.edition)):
        return own_route(sheet.game, question)
    second = SOLVERS[question.kind](sheet.game, question, sheet)
    return [key_of(part) for part in question.parts] == second


def every_edition(lessons):
    return [(lesson, edition) for lesson in lessons for edition in range(1, lesson.newest + 1)]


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
def headings(lesson):
    return list(reveals(lesson.name, load_game(lesson.game)))


def check_reveals(game):
    for lesson in COURSE:
        found = reveals(lesson.name, game)
        assert list(found) == headings(lesson)
        for lines in found.values():
            assert lines and all(lines)
            for written, value in SUM.findall(" ; ".join(lines)):
                assert value_of(written) == Fraction(value), lines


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


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda it: it.name)
def test_fresh_numbers_over_many_codes(lesson):
    for number in range(60):
        for level in LEVELS:
            sheet = make_sheet(lesson.name, None, level, f"code{number}")
            for question in sheet.questions:
                assert isinstance(question.parts[0], Explain) or agrees(sheet, question), question
                check_words(sheet, question)
                for part in question.parts:
                    check_box(question, part)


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
    assert kinds == set(SOLVERS)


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
