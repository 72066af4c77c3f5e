"""Lesson 9: its keys by counting throws, its targets, and the numbers in its notes."""

import json
import re
from fractions import Fraction
from itertools import combinations

import charts
import pytest
from design_route import agrees, on, with_extra_die, with_more_totals
from driving import markup, press, text
from hypothesis import given
from hypothesis import strategies as st
from shipped import make_sheet, script

from classroom import lesson, load_game
from classroom.exercises.course import materials
from classroom.exercises.questions.parts import Explain
from classroom.exercises.questions.targets import targets
from classroom.exercises.questions.totals import Totals
from classroom.odds.spread import ordinary

SHEET = "design-a-game"
EVERY_PICK = [pick for size in range(1, 12) for pick in combinations(range(2, 13), size)]


def check_sheets(game, code):
    for level in (1, 2, 3):
        sheet = make_sheet(SHEET, game, level, code, 1)
        assert 6 <= len(sheet.questions) <= 12
        for question in sheet.questions:
            assert agrees(game, question), question
            for part in question.parts:
                assert isinstance(part, Explain) or part.mark(part.answer).verdict == "right"


@pytest.mark.parametrize("name", charts.BUILT_IN)
def test_every_key_is_right_for_the_built_in_games(name):
    for code in range(6):
        check_sheets(charts.built_in(name), f"{name}{code}"[-20:])


@given(charts.games(), st.integers(0, 999))
def test_every_key_is_right_for_any_chart(game, code):
    check_sheets(game, str(code))


def test_all_totals_that_hit_the_target_are_right_and_no_others():
    part = Totals("", 9)
    for pick in EVERY_PICK:
        right = part.mark(", ".join(map(str, pick))).verdict == "right"
        assert right == (on(pick) == Fraction(1, 4))


@pytest.mark.parametrize(
    ("typed", "verdict", "hint"),
    [
        ("4 or 10", "right", ""),
        ("10,4,4", "right", ""),
        ("7", "wrong", "may not use 7"),
        ("6 13", "wrong", "cannot make 13"),
        ("2 3 4 5 6 8", "wrong", "Count ways, not totals"),
        ("6", "wrong", "5 ways, which is too few"),
        ("6, 8", "wrong", "too many"),
        ("lots", "unreadable", "commas"),
        (" ", "blank", ""),
    ],
)
def test_wrong_totals_get_a_hint(typed, verdict, hint):
    mark = Totals("", 6, tuple(total for total in range(2, 13) if total != 7)).mark(typed)
    assert mark.verdict == verdict
    assert hint in mark.message


def test_each_target_is_hit_by_its_plan():
    for target in targets(load_game("rugby")):
        plan = target.plan
        assert with_extra_die(plan.totals, plan.faces) * (plan.points or 1) == target.value


def test_the_lesson_keeps_its_answers_back_until_reveal():
    parts = lesson(SHEET)
    race, aims = (parts.show(name).children[-1] for name in ("race", "targets"))
    press(race, "Roll 360")
    press(race, "Roll 36")
    assert "In 396 rolls" in text(race)
    assert "16 outcomes" not in text(race)
    assert "Lit:" not in markup(race)
    assert "Score on" not in text(aims)
    for part in (race, aims):
        press(part, "Reveal")
    assert "5 + 6 + 5 = 16 outcomes" in text(race)
    assert "Score on 5 or 6, then 4 or more" in text(aims)


def test_the_numbers_in_the_notes_come_from_the_rules():
    cells = json.loads((materials() / "notebooks/09_design_a_game.ipynb").read_bytes())["cells"]
    rugby = load_game("rugby")
    notes = script(SHEET).fill("".join("".join(cell["source"]) for cell in cells), rugby)
    spare = (3, 4, 5, 6, 8, 9, 10, 11)
    hits = [total for total in spare if with_more_totals(rugby, [total]) == Fraction(1, 6)]
    assert "Letting {} or {} give a try too hits".format(*hits) in notes
    assert "9 outcomes will do: 5 and 6, or 4 and 7, or 2, 3 and 7." in notes
    assert {on(pick) for pick in ((5, 6), (4, 7), (2, 3, 7))} == {Fraction(9, 36)}
    assert "one time in 4" in text(lesson(SHEET).show("brief"))
    assert "from {} to {} is no surprise".format(*ordinary(Fraction(1, 4), 36)) in notes
    assert sum(map(int, re.findall(r"\((\d+) minutes?\)", notes))) == 55
