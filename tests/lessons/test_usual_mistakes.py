"""Each usual mistake has the value that its thinking leads to, and no other answer is told it."""

from dataclasses import replace
from fractions import Fraction
from itertools import count

import pytest
from checking import key_of
from mistake_routes import ROUTES
from shipped import make_sheet

from classroom import check_answer, load_game
from classroom.exercises.questions.parts import Number
from classroom.exercises.questions.question import LEVELS
from classroom.lessons import COURSE
from classroom.script.hinge import hinge_question


def questions(lesson, codes):
    """From every edition of its sheet, and every skill."""
    game = load_game(lesson.game)
    yield hinge_question(lesson.graded, game)[0]
    for code in (f"code{number}" for number in range(codes)):
        for level in LEVELS:
            for edition in lesson.editions:
                yield from make_sheet(lesson.name, game, level, code, edition).questions
            for skills in lesson.skills.values():
                yield from (next(it.draws(game, level, code)) for it in skills.skills.values())


def differences(game, question):
    """The mistakes that only the question has, or only the second route, box by box."""
    right = [key_of(part) for part in question.parts]
    route = ROUTES.get(question.kind, lambda *_: {})
    wanted = {place % len(right): it for place, it in route(game, question, right).items()}
    for place, part in enumerate(question.parts):
        made = wanted.get(place, {})
        expected = {
            (name, value)
            for name, values in made.items()
            for value in (values if isinstance(values, list) else [values])
            if value != right[place]
        }
        found = {
            (next((name for name in made if name in it.name), it.name), it.value)
            for it in (part.mistakes if isinstance(part, Number) else ())
        }
        if found != expected:
            yield question.key, place, found - expected, expected - found


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda it: it.name)
def test_every_mistake_agrees_with_a_second_route(lesson):
    game = load_game(lesson.game)
    assert [it for question in questions(lesson, 8) for it in differences(game, question)] == []


def test_every_route_is_used():
    assert set(ROUTES) <= {it.kind for lesson in COURSE for it in questions(lesson, 2)}


def test_the_check_can_fail():
    question = next(it for it in questions(COURSE.find(4), 1) if it.kind == "one-route")
    (part,), (added,) = question.parts, question.parts[0].mistakes
    changed = replace(part, mistakes=(added._replace(value=max(question.givens)),))
    assert list(differences(load_game("rugby"), replace(question, parts=(changed,))))


def box_for(lesson, level, words):
    sheets = (make_sheet(lesson, None, level, f"code{number}") for number in count())
    return next(q.parts[0] for sheet in sheets for q in sheet.questions if words in q.text)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("6/36", "Does ‘more than 10’ take in 10 itself?"),
        ("2/11", "The totals are not equally likely."),
        ("1/6", "How many ways are there?"),  # either of those, so it asks for the counts
        ("3/33", "You compared the ways for with the ways against."),
        ("3/36", "Right."),
    ],
)
def test_the_bottom_that_was_written_tells_two_mistakes_apart(typed, told):
    assert told in box_for("two-dice", 2, "more than 10").mark(typed).message


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda it: it.name)
def test_a_counting_mistake_is_known_as_it_would_be_written(lesson):
    boxes = (part for it in questions(lesson, 2) for part in it.parts if isinstance(part, Number))
    for part in boxes:
        for mistake in (it for it in part.mistakes if it.out_of):
            top = mistake.value * mistake.out_of
            assert (
                top.denominator == 1
                and mistake.name in part.mark(f"{top}/{mistake.out_of}").mistake
            )


def test_a_range_is_not_called_a_ratio():
    part = box_for("loaded-die", 1, "probability 0.6")
    typed = ("5", "0 to 5", "0–5", "0 to 6", "1 to 5")
    assert [part.mark(it).verdict for it in typed] == [*["right"] * 3, "wrong", "unreadable"]
    assert "ratio" not in part.mark("1 to 5").message
    assert "ratio" in check_answer("1 to 5", Fraction(1, 6)).message
