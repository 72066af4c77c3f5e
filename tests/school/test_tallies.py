import shutil
from fractions import Fraction
from pathlib import Path

import pytest
from driving import control, fill, press, text
from hypothesis import given
from hypothesis import strategies as st
from rooms import screen_context, store

from classroom import load_game
from classroom.odds.procedures import scoring
from classroom.school.tallies import TALLIES, Tallies, read_tallies, tallies_key
from classroom.script.tools import Pool
from classroom.widgets.screens.pool import PoolView


def pool():
    return PoolView(
        Pool("tries", "attack", 36, Fraction(1, 9), scoring(load_game("rugby"))), screen_context()
    )


@pytest.mark.parametrize(
    ("line", "tally"),
    [
        ("4", ("1", 4, 36)),
        ("４", ("1", 4, 36)),
        ("0", ("1", 0, 36)),
        ("4/30", ("1", 4, 30)),
        ("4 out of 30", ("1", 4, 30)),
        ("4 tries in 30 attacks", ("1", 4, 30)),
        ("4 tries", ("1", 4, 36)),
        ("4\t30", ("1", 4, 30)),
        ("Ana 4", ("Ana", 4, 36)),
        ("Ana - 4", ("Ana", 4, 36)),
        ("Ana & Bo: 4.", ("Ana & Bo", 4, 36)),
        ('"Lee, Ana",4,30', ("Lee, Ana", 4, 30)),
        ("Zoë;4;30;;", ("Zoë", 4, 30)),
        ("Ana\t14\t1,000", ("Ana", 14, 1000)),
        ("Pair 2 4", ("Pair 2", 4, 36)),
        ("Table 12: 4/30", ("Table 12", 4, 30)),
        ("7: 4", ("7", 4, 36)),
        ("7. 4", ("7", 4, 36)),
        ("7\t4\t30", ("7", 4, 30)),
        ("7B: 4", ("7B", 4, 36)),
        ("Ana,4.0,30.0", ("Ana", 4, 30)),
        ("Ana, Bo, 4", ("Ana, Bo", 4, 36)),
        ("Reds 2: 4", ("Reds 2", 4, 36)),
    ],
)
def test_a_line_as_teachers_type_it(line, tally):
    assert read_tallies(line, 36) == ([tally], [])


@pytest.mark.parametrize(
    "line",
    [
        *["Ana", "40", "5/3", "4/0", "-4", "Ana: -4", "4.5", "4 5 3 2", "Pair 3", "11%", "9" * 99],
        *[
            "Total,8,72",
            "Class: 8",
            "Ana,,36",
            "Ana\tabsent\t36",
            "Ana,n/a,36",
            "Ana,#REF!,36",
            "Ana;2;1 200",
            "Ana,4E+00,36",
        ],
    ],
)
def test_a_doubtful_line_is_named_and_never_guessed(line):
    tallies, [fault] = read_tallies(f"3\n{line}\n5", 36)
    assert [tally.hits for tally in tallies] == [3, 5]
    assert fault.startswith(f'"{line[:24]}')


def test_a_pasted_table_with_its_heading():
    pasted = "Pair\tTries\tAttacks\r\nAna\t4\t36\r\n\t\t\r\nBo\t2\t20\r\n"
    assert read_tallies(pasted, 10) == ([("Ana", 4, 36), ("Bo", 2, 20)], [])


@given(st.text("0123456789 /:,.-\t\nAa²½", max_size=40))
def test_whatever_is_read_makes_sense(typed):
    assert all(0 <= hits <= trials > 0 for _, hits, trials in read_tallies(typed, 36)[0])


def test_entries_can_be_corrected_and_survive_a_restart():
    first = pool()
    fill(first, "Tries", "4\n50")
    assert '"50" is left out' in text(first)
    fill(first, "Tries", "4\n5\n$x^: 3")
    assert "12 out of 108" in text(first)
    assert "12 out of 108" in text(pool())


def test_the_exact_chance_waits_for_reveal():
    panel = pool()
    fill(panel, "Tries", "4\n" * 15)
    assert "surprise" not in text(panel)
    press(panel, "Reveal")
    assert "In 540 attacks, 45 to 75 is no surprise" in text(panel)


def test_clearing_can_be_undone():
    panel = pool()
    fill(panel, "Tries", "4\n5")
    press(panel, "Clear")
    assert "out of" not in text(panel)
    press(panel, "Undo")
    assert control(pool(), "Tries").value == "4\n5"


def test_a_slip_in_the_number_of_trials_loses_nothing():
    panel = pool()
    fill(panel, "Tries", "4")
    fill(panel, "Attacks each", "lots")
    assert "from 1 to" in text(panel)
    assert control(pool(), "Tries").value == "4"


def test_version_1_opens(home):
    (home / "saved/tallies").mkdir(parents=True)
    shutil.copy(
        Path(__file__).parents[1] / "samples/tallies-v1.json", home / "saved/tallies/two-dice.json"
    )
    assert "10 out of 50" in text(pool())


def test_old_tallies_from_two_variations_are_joined_though_one_is_part_of_the_other():
    games = load_game("rugby"), load_game("rugby", "sevens")
    for game, typed in zip(games, ("14", "4"), strict=True):
        store().update(TALLIES, f"ours-{game.fingerprint}", lambda _, it=typed: Tallies(it, "36"))
    (key,) = {tallies_key(store(), "ours", it, "tries", Fraction(1, 9)) for it in games * 2}
    assert store().read(TALLIES, key).text == "14\n4"
