import json
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom import ClassroomError, check_answer

SAMPLES = json.loads((Path(__file__).parents[1] / "samples/typed-answers.json").read_text("utf-8"))
MORE = {
    "1/9": {
        "right": ["1 over 9", "1/9 chance", "11 per cent", "¹⁄₉", "١/٩", "0.1111", "0.110"],
        "close": [".1", "0,1", "0.10"],
        "wrong": ["1/9%", "0.12...", "1/8 = 0.13", "1.1", "9/1", "-0.11", "0.0", "2/19"],
        "unreadable": [
            "1 to 9",
            "1 ninth",
            "one ninth",
            "1/9 or 2/9",
            "1÷9",
            "inf",
            "1/9 = 2/9",
            ".",
        ],
    },
    "2/3": {"right": ["0.67", "67%", "⅔"], "close": ["0.66", "0.666", "0.7"], "wrong": ["0.6"]},
    "188/9": {"right": ["21", "20.9", "20 8/9", "20 and 8/9"], "close": ["20", "20.8"]},
    "999/10000": {"right": ["0.10", "0.100", "0.1", "10%"], "close": ["0.099"]},
    "1/108": {"right": ["0.0093", "0.93%"], "close": ["0.01", "0.009"], "wrong": ["0", "0.00"]},
    "999/1000": {"right": ["0.999"], "close": ["1", "1.00", "100%", "0.99"]},
    "1/6": {
        "right": ["0.16 recurring", "0.16̇", "P(7): 1/6", "1/6 ≈ 0.17", "0.17 to 2 d.p.", "16.6̇%"],
        "wrong": ["0.1 recurring", "0.(16)", "negative 1/6"],
        "unreadable": ["3/36 + 3/36 = 1/6", "1/6 recurring", "P(7) =", "1/6 less"],
    },
    "1/7": {"right": ["0.1̇42857̇", "0.(142857)", "0.142857 repeating", "0.1428..."]},
    "2469/2": {"right": ["1.234,5", "1,234.5", "1 234.5"]},
    "-3/2": {"right": ["-1 1/2", "−1½", "-1.5"], "close": ["-2"], "wrong": ["1.5", "-1"]},
    "6/5": {"right": ["1,200", "1,2"]},
    "1/1200": {"right": ["1 in 1,200", "1/1 200"]},
    "0": {"right": ["0", "0/36", "0%"], "wrong": ["0.01"]},
    "3": {
        "right": ["3 tries", "3pts", "3 sixes", "about 3", "+3", "3\u200b"],
        "wrong": ["3.01", "2.99"],
        "unreadable": ["3 thousand", "3 and a half", "3x", "3e0", "0x3", "3 squared", "3" * 5000],
    },
}


@pytest.mark.parametrize("samples", [SAMPLES, MORE])
def test_answers_as_pupils_type_them(samples):
    expected = {
        (answer, typed): verdict
        for answer, verdicts in samples.items()
        for verdict, examples in verdicts.items()
        for typed in examples
    }
    marked = {(a, typed): check_answer(typed, Fraction(a)).verdict for a, typed in expected}
    assert marked == expected


@given(st.text() | st.text("0123456789 ,./%-½²in"))
def test_any_text_gets_a_verdict_and_a_message(typed):
    assert check_answer(typed, Fraction(1, 9)).message


@given(st.fractions(), st.integers(1, 50))
def test_any_equal_fraction_is_right(answer, scale):
    typed = f"{answer.numerator * scale}/{answer.denominator * scale}"
    assert check_answer(typed, answer).verdict == "right"


def test_a_sum_is_told_to_work_it_out():
    assert "work it out" in check_answer("14+7", 21).message


def test_the_answer_must_be_a_number():
    assert check_answer("1/10", 0.1).verdict == "right"
    with pytest.raises(ClassroomError, match="must be a number"):
        check_answer("1", "one")


@given(st.fractions(Fraction(1, 10_000), 1000, max_denominator=10_000), st.integers(2, 14))
def test_any_rounding_to_two_or_more_figures_is_right(answer, figures):
    with localcontext(prec=figures, rounding=ROUND_HALF_UP):
        rounded = Decimal(answer.numerator) / answer.denominator
    exact = Fraction(rounded) == answer
    short_of_certain = rounded == 1 > answer
    verdict = (
        "right"
        if exact
        else "wrong"
        if answer.denominator == 1
        else "close"
        if short_of_certain
        else "right"
    )
    assert check_answer(f"{rounded:f}", answer).verdict == verdict
