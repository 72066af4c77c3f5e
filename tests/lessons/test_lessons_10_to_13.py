"""The scale, the Venn diagram, the hat and the loaded die: their figures, and their panels."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest
from driving import buttons, enter, markup, press, text
from shipped import make_sheet, reveals, script

import classroom
from classroom import load_game
from classroom.exercises.sheets.sheet import objectives
from classroom.lessons import COURSE
from classroom.lessons.how_likely.events import match_events
from classroom.lessons.loaded_die.kicks import FAIR, LOADED, Kick
from classroom.odds.apparatus import Bag, Die, at_most
from classroom.rules.seeded_random import SeededRandom

RUGBY = load_game("rugby")


def revealed(name):
    return " ".join(line for lines in reveals(name, RUGBY).values() for line in lines)


def test_the_units_and_their_order():
    assert {unit.name: [it.number for it in unit.lessons] for unit in COURSE.by_unit} == {
        "number": [1, 2, 8],
        "probability": [10, 3, 11, 14, 4, 5, 6, 9],
        "further-probability": [15, 12, 16, 17, 13, 7],
    }
    assert [it.number for it in COURSE.find_all(["7", "Further probability"])] == [
        7,
        15,
        12,
        16,
        17,
        13,
    ]


def test_the_questions_cover_school_probability():
    tested = {objective for lesson in COURSE for objective in objectives(lesson)}
    assert tested >= {*(f"P{n}" for n in range(1, 10)), *(f"7.SP.C.{n}" for n in range(5, 9))}


@pytest.mark.parametrize("put_back", [True, False])
def test_a_bag_against_every_draw(put_back):
    bag = Bag.of(red=3, blue=2, green=1)
    draws = Counter(product(bag.things, repeat=3) if put_back else permutations(bag.things, 3))
    for draw in product(bag.counts, repeat=3):
        assert bag.chance(*draw, put_back=put_back) == Fraction(draws[draw], draws.total())


def test_a_loaded_die_against_every_roll():
    sides = (1, 1, 1, 1, 1, 2, 3, 4, 5, 6)
    few = sum(sum(face > 2 for face in rolls) <= 1 for rolls in product(sides, repeat=4))
    assert at_most(1, 4, LOADED.chance(3, 4, 5, 6)) == Fraction(few, 10**4)
    assert 4800 < LOADED.roll(SeededRandom("otter"), 10_000).count(1) < 5200
    assert set(Die((0, 1, 0, 0, 0, 1)).roll(SeededRandom("otter"), 50)) == {2, 6}


def test_how_many_kicks_expose_a_loaded_die():
    kick = Kick.of(RUGBY)
    assert (kick.chance(FAIR), kick.chance(LOADED)) == (Fraction(2, 3), Fraction(2, 5))
    assert [round(100 * kick.accused(LOADED, n)) for n in (6, 30, 60)] == [23, 82, 99]
    assert "26% of the time" in revealed("loaded-die")


def test_four_in_a_row_against_every_roll():
    trials = ["".join(it) for it in product("xxgggg", repeat=6)]
    assert script(13).screens["pool"](RUGBY, "otter").chance == Fraction(
        sum("gggg" in it for it in trials), len(trials)
    )


def test_the_boards_figures():
    assert "5 + 1 + 4 = 10 out of 36" in revealed("two-events")
    assert all(it in revealed("the-draw") for it in ("9/25", "3/10", "5/29", "12/25", "3/5"))


@pytest.mark.parametrize("game", ["rugby", "football"])
def test_each_event_happens_as_often_as_its_chance_says(game):
    rng = SeededRandom("otter")
    for event in match_events(load_game(game)).values():
        assert abs(sum(event.happens(rng) for _ in range(2000)) / 2000 - event.chance) < 0.04


def test_a_guess_is_placed_and_then_tested():
    lesson = classroom.lesson("how-likely")
    placing, testing = lesson.show("place"), lesson.show("test")
    press(placing, "0.7")
    assert "Put B at" in text(placing) and "A: step 7" in markup(testing)
    press(testing, "C.")
    press(testing, "+100")
    assert "C, 100 of 100" in text(testing)


def test_an_outcome_in_the_wrong_region_gets_a_hint_and_stays():
    screen = classroom.lesson("two-events").show("sort")
    press(screen, "Neither")
    assert "It is a double" in text(screen) and "2,2" not in text(screen)
    press(screen, "Double only")
    assert "2,2" in text(screen) and "5,5" not in text(screen)
    press(screen, "Sort the rest")
    assert "5,5" in text(screen)


def test_the_class_labels_the_second_branches():
    screen = classroom.lesson("the-draw").show("kept-out")
    enter(screen, "Forward, then forward", "3/5")
    assert "kept out" in text(screen)
    enter(screen, "Forward, then forward", "2/4")
    assert "kept out" not in text(screen) and "3/10" not in text(screen)


@pytest.mark.parametrize(("put_back", "left"), [(False, 3), (True, 5)])
def test_a_name_stays_out_of_the_hat_unless_it_is_put_back(put_back, left):
    screen = classroom.lesson("the-draw").show("hat")
    if put_back:
        press(screen, "Put the name back")
    press(screen, "Draw the captain")
    press(screen, "Draw the kicker")
    assert f"The hat has {left} names" in text(screen)


def test_the_truth_about_a_die_waits_for_kicks_and_reveal():
    screen, truths = classroom.lesson("loaded-die").show("verdict"), set()
    for _ in range(30):
        assert "Reveal" not in buttons(screen)
        press(screen, "+60")
        press(screen, "Loaded")
        assert "It was" not in markup(screen)
        press(screen, "Reveal")
        truths.add("It was loaded. You were right" in text(screen))
        press(screen, "Another die")
    assert truths == {True, False}


@pytest.mark.parametrize("level", [1, 2, 3])
def test_no_bag_on_a_sheet_has_the_numbers_of_the_exit_question_or_the_example(level):
    for code in range(60):
        *others, last = make_sheet("the-draw", None, level, f"code{code}").questions
        keen, total = last.givens
        bags = [it.givens[:2] for it in others if "A bag has" in it.text or "A hat has" in it.text]
        assert bags and (keen, total - keen) not in bags
        assert not {(4, 3), (3, 4)} & {*bags, (keen, total - keen)}
