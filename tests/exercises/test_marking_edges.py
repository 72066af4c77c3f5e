"""Answers and saved work on the boundaries of the marking rules."""

from fractions import Fraction

import pytest
from pupils import answer, blank, boxes
from shipped import make_sheet

from classroom import ClassroomError, check_answer
from classroom.exercises.marking.score import score
from classroom.exercises.marking.work import LONGEST_NAME
from classroom.exercises.questions.lists import Ways
from classroom.exercises.questions.parts import Number, Total
from classroom.odds.distribution import percent
from classroom.rules.wording.codes import read_code


def test_a_key_never_rounds_a_chance_up_to_certain():
    assert Number("", Fraction(7775, 7776)).in_words == "7775/7776 (about 0.9999)"


@pytest.mark.parametrize(
    ("typed", "exact", "verdict"),
    [
        ("1", "0.6", "close"),
        ("0.1", "0.06", "close"),
        ("0.1", "0.096", "close"),
        ("0.10", "0.0996", "right"),
        ("10.0", "10.04", "right"),
        ("11", "10.6", "right"),
        ("10", "10.4", "right"),
        ("1,23", "123", "wrong"),
        ("-0.11", "1/9", "wrong"),
        (None, "1", "blank"),
    ],
)
def test_rounding_across_a_power_of_ten_and_odd_input(typed, exact, verdict):
    assert check_answer(typed, Fraction(exact)).verdict == verdict


def test_a_close_answer_is_asked_for_what_the_question_wants():
    mean = next(
        it for *_, it in make_sheet("5", None, 2, "otter", 1).boxes() if "for 24" in it.label
    )
    assert "3 significant figures" in mean.mark("20.88").message
    assert Number("", Fraction(1, 9), "lowest").mark("0.1").message.endswith("in lowest terms.")
    assert Number("", Fraction(1, 9), "lowest").mark("4/36 = 1/9").verdict == "right"


def test_two_is_not_a_chance():
    assert "between 0 and 1" in Number("", Fraction(1, 9), "fraction").mark("2").message


def test_a_carry_is_blamed_only_when_there_is_one():
    assert Total("", before=27, points=13).mark("30").mistake == "Forgot to carry"
    assert Total("", before=28, points=11).mark("29").mistake != "Forgot to carry"


def test_a_product_keeps_its_order_when_both_numbers_are_scores():
    assert Ways("", 15, (3, 5, 7)).mark("3x5, 3+3+3+3+3, 7+5+3").verdict == "right"


def test_going_back_to_an_earlier_answer_is_a_new_try():
    work = blank("Sam")
    answer(work, work.sheet.questions[0], 0, "901", "902", "901")
    assert [typed for typed, _ in boxes(work)[0].tries] == ["901", "902", "901"]


def test_an_unchecked_right_answer_does_not_hide_that_the_working_was_seen():
    work = blank("Sam")
    question = work.sheet.questions[0]
    work.type(question, 0, question.parts[0].answer)
    work.see_working(question)
    assert boxes(work)[0].status == "after the working"


def test_the_shortest_longest_and_oddest_names():
    longest = "x" * LONGEST_NAME
    assert [blank(name).name for name in ("J", longest, "A\0B")] == ["J", longest, "A B"]
    with pytest.raises(ClassroomError, match="name"):
        blank(longest + "x")


def test_a_code_with_a_word_processors_dash():
    assert read_code("Otter–7") == "otter-7"


def test_only_a_certainty_is_100_per_cent():
    assert (percent(Fraction(1)), percent(Fraction(99_999, 100_000))) == ("100%", "over 99.9%")


def test_a_comma_is_read_in_the_pupils_favour():
    assert check_answer("1,000", Fraction(6, 5)).verdict == "close"
    chance = Number("", Fraction(1, 9), "fraction")
    assert [chance.mark(typed).mistake for typed in ("1,000", "2,000")] == [
        "",
        "Gave a count, not a chance",
    ]


def test_a_hint_repeats_a_sum_of_up_to_twelve_scores():
    told = [Ways("", 15, (3, 5, 7)).mark(f"{times}x3").message for times in (12, 13)]
    assert told == [f"{'+'.join('3' * 12)} makes 36, not 15.", "One of your sums makes 39, not 15."]


def test_nonsense_is_no_try_and_a_right_answer_takes_no_more():
    work = blank("Ann")
    question = work.sheet.questions[0]
    answer(work, question, 0, "dunno", question.parts[0].answer, "99")
    stored = work.answer(question, 0)
    assert stored.tries == (stored.draft,) == (question.parts[0].answer,)


@pytest.mark.parametrize(
    ("first", "outcome"), [([], "right first time"), (["99"], "right after a hint")]
)
def test_one_hint_shows_in_a_questions_outcome(first, outcome):
    work = blank("Ann")
    question = work.sheet.questions[0]
    answer(work, question, 0, *first, question.parts[0].answer)
    answer(work, question, 1, question.parts[1].answer)
    assert score(work).questions[0].outcome == outcome
