"""Marking a pupil's boxes: forms, lists, ways, follow-through, usual mistakes and tries."""

from dataclasses import replace
from fractions import Fraction
from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pupils import Sitting, boxes
from shipped import make_sheet

from classroom import load_game
from classroom.exercises.marking import edits
from classroom.exercises.marking.work import MOST_TRIES, Work
from classroom.exercises.questions.lists import NumberSet, Ways
from classroom.exercises.questions.parts import Choose, Explain, Mistake, Number, Total
from classroom.exercises.questions.question import LEVELS, Question
from classroom.exercises.sheets.sheet import Item
from classroom.lessons import COURSE
from classroom.rules.files.reader import read_rules

NINTH = Fraction(1, 9)
SHEET = make_sheet("running-score", load_game("rugby"), 2, "otter", 1)


def work_on(*parts, hint="", working=("Like this.",)):
    question = Question("test", text="A question.", parts=parts, working=working, hint=hint)
    sheet = replace(SHEET, items=(Item(question),))
    return Sitting(Work(sheet, "Ava")), question


def attempt(work, typed, place=0):
    question = work.sheet.questions[0]
    work.work = edits.checked(edits.typed(work.work, question, place, typed), question, place)
    return edits.feedback(question, edits.checked_so_far(work, question).every_box[place])


def running_score(points, typed):
    befores = [sum(points[:place]) for place in range(len(points))]
    work, _ = work_on(*(Total("", *step) for step in zip(befores, points, strict=True)))
    for place, text in enumerate(typed):
        attempt(work, text, place)
    return work


@pytest.mark.parametrize(
    ("points", "typed", "verdicts"),
    [
        ([5, 3, 7], ["5", "9", "16"], "right wrong right"),
        ([5, 3, 7], ["5", "9", "15"], "right wrong right"),
        ([5, 3, 7], ["6", "9", "17"], "wrong right wrong"),
        ([5, 3, 7], ["6", "9.0", "16 points"], "wrong right right"),
        ([5, 0, 7], ["6", "", "13"], "wrong blank right"),
        ([5, 3, 7], ["6", "dunno", "16"], "wrong blank right"),
        ([5, 3], ["1/2", "3"], "wrong wrong"),
    ],
)
def test_one_slip_costs_one_mark(points, typed, verdicts):
    results = boxes(running_score(points, typed))
    assert " ".join(result.mark.verdict for result in results) == verdicts


def test_a_total_follows_on_from_the_corrected_total_and_not_from_the_slip():
    work = running_score([5, 7, 7], ["5", "11"])
    attempt(work, "12", 1)
    assert attempt(work, "18", 2).mistake == "Counted on from the wrong place"
    assert attempt(work, "19", 2).verdict == "right"


def test_correcting_an_earlier_total_does_not_spoil_one_that_followed_from_it():
    work = running_score([5, 7, 7], ["5", "11", "18"])
    attempt(work, "12", 1)
    assert [(box.before, box.right) for box in boxes(work)] == [(0, True), (5, True), (11, True)]


def test_a_slip_carries_into_the_second_half_but_not_a_new_scoresheet():
    work = Sitting(Work(make_sheet("running-score", None, 2, "otter", 1), "Ava"))
    for question, place, part in work.sheet.boxes():
        if isinstance(part, Total):
            work.type(question, place, str(int(part.answer) + 1))
    totals = [one for one in boxes(work) if isinstance(one.part, Total)]
    assert [one.right for one in totals] == [False] + [True] * 23
    assert (totals[0].before, totals[12].before) == (0, totals[12].part.before + 1)
    work, _ = work_on(Total("", 0, 5), Total("", 0, 3, opens=True))
    assert [attempt(work, "6").verdict, attempt(work, "9", 1).verdict] == ["wrong", "wrong"]


@pytest.mark.parametrize(
    ("before", "points", "typed", "mistake"),
    [
        (18, 5, "18", "Added nothing"),
        (18, 5, "5", "Wrote the points, not the total"),
        (18, 5, "22", "Counted on from the wrong place"),
        (15, 5, "10", "Forgot to carry"),
        (14, 5, "9", ""),
        (18, 0, "0", "Wrote the points, not the total"),
        (18, 1, "18", "Added nothing"),
    ],
)
def test_slips_in_a_running_score_are_named(before, points, typed, mistake):
    mark = Total("", before, points).mark(typed)
    assert (mark.verdict, mark.mistake) == ("wrong", mistake)


def test_a_hint_starts_from_the_pupils_own_total():
    assert Total("", 18, 5).mark("24", 20).message.startswith("Start at 20.")
    assert Total("", 18, 5).mark("22").message.endswith("lands on 19.")


@pytest.mark.parametrize(
    ("form", "typed", "verdict"),
    [
        ("any", "0.11", "right"),
        ("chance", "11%", "right"),
        ("chance", "0.1", "close"),
        ("fraction", "4/36", "right"),
        ("fraction", "1 in 9", "right"),
        ("fraction", "0.11", "unreadable"),
        ("lowest", "4/36", "unreadable"),
        ("lowest", "0.5/4.5", "unreadable"),
        ("lowest", "11%", "unreadable"),
        ("lowest", "1/9", "right"),
        ("lowest", "1/8", "wrong"),
    ],
)
def test_a_stricter_question_says_so_and_the_wrong_form_costs_no_try(form, typed, verdict):
    part = Number("", NINTH, form)
    assert part.mark(typed).verdict == verdict
    assert bool(part.format) == (form != "any")


def test_certain_and_impossible_need_no_fraction_bar():
    assert [Number("", n, "lowest").mark(str(n)).verdict for n in (0, 1)] == ["right", "right"]
    assert Number("", 1, "fraction").mark("100%").verdict == "unreadable"
    assert Number("", Fraction(1, 2), "fraction").mark("0.5").verdict == "unreadable"


def test_a_count_is_not_a_chance():
    marks = [Number("", NINTH, "chance").mark(typed) for typed in ("4", "-1/9", "1", "0", "?")]
    assert [bool(mark.mistake) for mark in marks] == [True, True, False, False, False]
    assert not Number("", NINTH).mark("4").mistake


def test_a_usual_mistake_is_looked_for_before_close():
    part = Number("", NINTH, mistakes=(Mistake(Fraction(1, 10), "Tenths", "Not tenths."),))
    assert (part.mark("0.1").verdict, part.mark("0.1").message) == ("wrong", "Not tenths.")


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("21", "21"),
        ("1/8", "1/8 (0.125)"),
        ("1/10", "1/10 (0.1)"),
        ("188/9", "188/9 (about 20.9)"),
        ("1/1296", "1/1296 (about 0.000772)"),
        ("3001/3", "3001/3 (about 1000.3)"),
    ],
)
def test_a_key_gives_a_decimal_too(value, words):
    assert Number("", Fraction(value)).in_words == words
    assert Number("", Fraction(value), "fraction").in_words == value


@pytest.mark.parametrize(
    ("typed", "verdict", "credit"),
    [
        ("1, 2 and 4", "right", 1),
        ("4 2 1", "right", 1),
        ("{1,2,4}.", "right", 1),
        ("1. 2. 4.", "right", 1),
        ("1;1;2 & 4", "right", 1),
        ("1 and 4", "wrong", Fraction(2, 3)),
        ("1, 2, 3, 4", "wrong", Fraction(2, 3)),
        ("1 2 3 4 5 6 7 8 9 10", "wrong", 0),
        ("none", "wrong", 0),
        ("1-4", "unreadable", 0),
        (",", "unreadable", 0),
        (" ", "blank", 0),
    ],
)
def test_a_list_is_a_set_with_part_credit(typed, verdict, credit):
    mark = NumberSet("", frozenset({1, 2, 4})).mark(typed)
    assert (mark.verdict, mark.credit) == (verdict, credit)


def test_a_list_says_how_far_it_got_and_may_be_empty():
    part, empty = NumberSet("", frozenset({1, 2, 4})), NumberSet("", frozenset())
    assert "2 of the 3" in part.mark("1 4").message
    assert "at 3." in part.mark("5 3 1").message
    assert {empty.mark(text).verdict for text in ("None!", "there are none", "0")} == {"right"}
    assert (empty.mark("3").verdict, empty.mark("3").credit) == ("wrong", 0)
    assert NumberSet("", frozenset({0})).mark("0").verdict == "right"


@pytest.mark.parametrize(
    ("typed", "credit", "mistake"),
    [
        ("3+5+7, 5+5+5, 3+3+3+3+3", 1, ""),
        ("5 x 3\n7 + 3 + 5\n3×5", 1, ""),
        ("5+5+5=15; 15 = 7+5+3 or 3+3+3+3+3", 1, ""),
        ("15 = 3+5+7 = 5+5+5 = 3+3+3+3+3", 1, ""),
        ("3+5+7 5+5+5 and 3+3+3+3+3.", 1, ""),
        ("3 5 7, 5 5 5, 3 3 3 3 3", 1, ""),
        ("3,5,7 5,5,5 3,3,3,3,3", 1, ""),
        ("(3, 5, 7), (5, 5, 5) and (3, 3, 3, 3, 3)", 1, ""),
        ("3, 5 and 7", Fraction(1, 3), "Missed a way"),
        ("3 plus 5 plus 7 plus 0", Fraction(1, 3), "Missed a way"),
        ("3+5+7, 7+5+3", Fraction(1, 3), "Counted a new order as a new way"),
        ("3+5+7, 5+5+5, 7+7", Fraction(1, 3), "Slipped in adding"),
        ("5+2+5+3", 0, "Used a score that is not on the chart"),
    ],
)
def test_ways_in_any_order_and_any_layout(typed, credit, mistake):
    mark = Ways("", 15, (3, 5, 7)).mark(typed)
    assert (mark.verdict == "right", mark.credit, mark.mistake) == (credit == 1, credit, mistake)


def test_one_way_is_enough_when_one_is_asked_for():
    part = Ways("", 31, (3, 5, 7), just_one=True)
    right = ("4x7+3", "7×4 + 3", "3+7+7+7+7, 5x5+3+3", "7+7+7+7+3+0x5")
    assert {(part.mark(typed).verdict, part.mark(typed).credit) for typed in right} == {
        ("right", 1)
    }
    assert part.mark("7+7+7+7").message == "7+7+7+7 makes 28, not 31."
    assert part.mark("99x7").message == "One of your sums makes 693, not 31."
    assert {part.mark(typed).verdict for typed in ("lots", "+", "7+" * 2000)} == {"unreadable"}


def test_a_choice_names_the_mistake_only_for_the_option_that_shows_it():
    part = Choose("", ("Higher", "Same", "Lower"), 1, "No memory.", "Due", tempting=0)
    marks = [part.mark(typed) for typed in ("0", "1", "2", "3", "Same")]
    assert [mark.verdict for mark in marks] == ["wrong", "right", "wrong", "blank", "blank"]
    assert [mark.mistake for mark in marks[:3]] == ["Due", "", ""]
    assert (part.in_words, part.as_given("2"), part.as_given("9")) == ("Same", "Lower", "")
    assert Choose("", ("Yes", "No"), 0, mistake="Any").mark("1").mistake == "Any"


def box(sheet_name, label, game=None):
    return next(
        part
        for code in ("otter", "heron", "mole", "crab")
        for _, _, part in make_sheet(sheet_name, game, 2, code, edition=1).boxes()
        if label in part.label
    )


USUAL_MISTAKES = [
    ("two-dice", "total of 7:", "1/11", "equally likely"),
    ("two-dice", "total of 7:", "1/5", "odds"),
    ("two-dice", "total of 11:", "1/36", "two orders"),
    ("two-dice", "total of 11:", "1/21", "two orders"),
    ("dice-football", "of a touchdown", "6/21", "two orders"),
    ("chance-of-a-try", "of a try:", "8/36", "every follow-up"),
    ("chance-of-a-try", "of a try:", "1/18", "Missed a route"),
    ("dice-football", "Field goal attempt", "5/36", "earlier row"),
    ("dice-football", "at least one", "5/6", "Added the chances"),
    ("chance-of-a-try", "its chance of a try", "0", "due"),
]


@pytest.mark.parametrize(("sheet", "label", "typed", "thinking"), USUAL_MISTAKES)
def test_each_usual_mistake_is_recognised(sheet, label, typed, thinking):
    mark = box(sheet, label).mark(typed)
    assert mark.verdict == "wrong"
    assert thinking in mark.mistake and " or " not in mark.mistake


def test_each_way_of_thinking_has_a_hint_of_its_own():
    marks = [box(sheet, label).mark(typed) for sheet, label, typed, _ in USUAL_MISTAKES]
    sheet = make_sheet("chance-of-a-try", None, 2, "otter", edition=1)
    routes = next(question for question in sheet.questions if question.kind == "each-route")
    marks.append(routes.parts[1].mark("1/2"))
    assert marks[-1].mistake == "Added along a branch"
    assert len({mark.message for mark in marks}) == len({mark.mistake for mark in marks}) == 9


def test_where_two_mistakes_give_one_value_the_step_between_is_asked_for():
    mark = box("two-dice", "total of 7:").mark("1/12")  # one total of 12, or 3 ways of 36
    assert "equally likely or" in mark.mistake
    assert "How many ways" in mark.message


def test_usual_mistakes_follow_house_rules():
    rules = """based_on = "rugby"
    [roll.line_break]
    dice = 1
    outcomes = [{ on = [6], name = "Try", scores = "try" }, { on = "otherwise", name = "Caught" }]
    """
    part = box("chance-of-a-try", "of a try:", read_rules(rules, "ours.toml"))
    assert part.mark("1/12").verdict == "right"
    assert {part.mark(typed).mistake for typed in ("1/18", "1/36")} == {"Missed a route"}


@pytest.mark.parametrize(
    ("typed", "status", "tries", "credit"),
    [
        ([], "blank", 0, 0),
        (["1/9"], "first try", 1, 1),
        (["dunno", "", "2/36+2/36", "1/9"], "first try", 1, 1),
        (["1/8", "1/8", " 1/8 ", "1/9"], "after a hint", 2, 1),
        (["0.1"], "wrong", 1, 0),
        (["0.1", "0.11"], "after a hint", 2, 1),
        (["1/9", "1/8"], "first try", 1, 1),
    ],
)
def test_first_tries_are_kept_apart_from_helped_ones(typed, status, tries, credit):
    work, _ = work_on(Number("", NINTH))
    for text in typed:
        attempt(work, text)
    (result,) = boxes(work)
    assert (result.status, len(result.tries), result.credit) == (status, tries, credit)


def test_an_answer_that_was_never_checked_still_counts_when_handed_in():
    work, question = work_on(Number("", NINTH))
    work.type(question, 0, "1/9")
    assert boxes(work)[0].status == "first try"
    assert boxes(work, drafts=False)[0].status == "blank"
    assert not edits.may_see_working(edits.checked_so_far(work, question))


def test_the_working_opens_after_three_tries_and_what_is_copied_earns_nothing():
    work, question = work_on(Number("", 4), Number("", NINTH))
    attempt(work, "4")
    opened = []
    for typed in ("1/2", "1/3", "1/4"):
        attempt(work, typed, 1)
        opened.append(edits.may_see_working(edits.checked_so_far(work, question)))
    assert opened == [False, False, True]
    work.see_working(question)
    attempt(work, "1/9", 1)
    marked = [(result.status, result.credit) for result in boxes(work)]
    assert marked == [("first try", 1), ("after the working", 0)]
    assert edits.may_see_working(edits.checked_so_far(work, question))


def test_seeing_one_questions_working_leaves_the_others_alone():
    work = Sitting(Work(make_sheet("two-dice", None, 2, "otter", 1), "Ava"))
    work.see_working(work.sheet.questions[1])
    shown = [q for q, place, _ in work.sheet.boxes() if work.answer(q, place).shown]
    assert shown == [work.sheet.questions[1]]


def test_a_wrong_answer_gets_the_questions_hint_unless_it_has_its_own():
    work, _ = work_on(Number("", NINTH, mistakes=(Mistake(9, "Flipped", "Own."),)), hint="Count.")
    assert [attempt(work, typed).message for typed in ("2", "9")] == ["Not yet. Count.", "Own."]


def test_endless_guessing_keeps_the_first_tries_and_the_last():
    work, question = work_on(Number("", 99))
    for guess in range(100):
        attempt(work, str(guess))
    assert work.answer(question, 0).tries == (*map(str, range(MOST_TRIES - 1)), "99")
    assert boxes(work)[0].status == "after a hint"


def test_words_are_left_for_the_teacher():
    work, question = work_on(Explain("", "All.", "Some."), working=())
    assert (attempt(work, " ").verdict, boxes(work)[0].status) == ("blank", "blank")
    assert "teacher" in attempt(work, "Because.").message
    assert (boxes(work)[0].status, boxes(work)[0].credit) == ("written", 0)
    assert not edits.may_see_working(edits.checked_so_far(work, question))


@cache
def every_kind_of_box():
    sheets = (
        make_sheet(lesson.name, None, level, "otter") for lesson in COURSE for level in LEVELS
    )
    parts = (part for sheet in sheets for _, _, part in sheet.boxes())
    return list({(type(part), part.format): part for part in parts}.values())


@settings(max_examples=100)
@given(st.text() | st.text("0123456789 ,./%-+x×=()½²;\nandor"))
@example("9" * 2000)
@example("9" * 5000)
@example("⑳" * 2000)
@example("0." + "0" * 1990 + "1")
@example("1 " * 999)
@example("99x999+" * 280)
@example("\ud800")
@example("<script>__import__('os')</script>")
def test_anything_a_child_types_gets_a_short_answer(typed):
    for part in every_kind_of_box():
        mark = part.mark(typed)
        assert 0 < len(mark.message) < 200
        assert 0 <= mark.credit <= 1
        assert mark.verdict != "right" or mark.credit == 1
    assert boxes(running_score([5, 3], [typed, "8"]))[1].right
