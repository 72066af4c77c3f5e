"""An algebraic answer is marked by its value, and is never run."""

from fractions import Fraction

import pytest
from checking import value_with
from hypothesis import given
from hypothesis import strategies as st

from classroom import load_game
from classroom.exercises.marking.expressions import value_at
from classroom.exercises.questions.algebra import Expression, WrongExpression
from classroom.lessons import COURSE

BOX = Expression("", "12/(n² − n)", mistakes=(WrongExpression("16/n²", "Put it back", "Is it?"),))


@pytest.mark.parametrize(
    "typed",
    [
        "12/(n^2-n)",
        "12/n(n-1)",
        "4/n × 3/(n − 1)",
        "4/n x 3/(n-1)",
        "(4/N)(3/(N-1))",
        "P = 12 ÷ [n(n – 1)]",
        "12/(n**2 - n).",
        "-12/(n-n²)",
        "１２/（ｎ²−ｎ）",
    ],
)
def test_any_form_is_right(typed):
    assert BOX.mark(typed).verdict == "right"


@pytest.mark.parametrize("typed", ["12/n^2-n", "4/n × 3/n-1", "12", "2/15", "12/(n^2+n)"])
def test_another_value_is_wrong(typed):
    assert (BOX.mark(typed).verdict, BOX.mark(typed).mistake) == ("wrong", "")


def test_a_usual_mistake_is_known_in_any_form():
    assert BOX.mark("4/n * 4/n").mistake == "Put it back"


@pytest.mark.parametrize(
    "typed",
    [
        "twelve",
        "12/(y-1)",
        "12/(n-1",
        "n//2",
        "1/(n-n)",
        "()",
        "n^n",
        "9^9^9^9",
        "(" * 100,
        "n2",
        "__import__('os').getcwd()",
        "(" * 20 + "n" + "^4)" * 20,
        "n+" * 5000 + "1",
    ],
)
def test_what_is_not_algebra_uses_no_try(typed):
    assert BOX.mark(typed).verdict == "unreadable"


@given(st.text("n0123456789+-*/^(). x²½e_", max_size=30))
def test_nothing_typed_is_an_error(typed):
    assert BOX.mark(typed).verdict in ("right", "wrong", "unreadable", "blank")


def test_our_parser_and_python_agree_on_every_key_and_its_mistake():
    draws = COURSE.find(17).graded.taught["expression"].draws(load_game("rugby"), 3, "otter")
    for question, _ in zip(draws, range(10), strict=False):
        (box,), red, n = question.parts, question.givens[0], 12
        (slip,), second = box.mistakes, red if "both" in box.label else n - red
        assert value_at(box.answer, "n", Fraction(n)) == value_with(box.answer, n)
        assert value_with(slip.expression, n) == Fraction(red, n) * Fraction(second, n)


def test_the_equation_to_show_has_the_bag_as_its_solution():
    for level in (2, 3):
        draws = COURSE.find(17).graded.skills["why"].draws(load_game("rugby"), level, "otter")
        for question, _ in zip(draws, range(8), strict=False):
            red, chance = (
                int(question.text.split(". ")[1].split()[0]),
                Fraction(question.text.split()[-10][:-1]),
            )
            equation = question.text.partition("Show that ")[2].removesuffix(" = 0.")
            (n,) = (it for it in range(2, 30) if value_with(equation, it) == 0)
            assert Fraction(red, n) * Fraction(red - 1, n - 1) == chance
