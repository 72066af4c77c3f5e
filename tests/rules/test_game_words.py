"""A game's rules in English must say what the chart does."""

import re

import pytest
from charts import BUILT_IN, built_in, games, throws
from hypothesis import given

from classroom import load_game
from classroom.rules.wording import words


def meant_by(name, dice):
    """The throws that a reader would take these words to mean."""
    numbers = [int(number) for number in re.findall(r"\d+", name)]
    spans = (range(int(low), int(high)) for low, high in re.findall(r"(\d+) to (\d+)", name))
    totals = set(numbers).union(*spans)

    def fits(throw):
        double = len(set(throw)) == 1
        if name.startswith("any"):
            odd = sum(throw) % 2
            kinds = {"any double": double, "any odd total": odd, "any even total": not odd}
            return name == "anything" or kinds[name]
        if name.startswith("double"):
            return double and throw[0] in numbers
        return sum(throw) in totals and not (double and name.endswith("not a double"))

    return set(filter(fits, throws(dice)))


def check_rows(game):
    for roll in game.rolls:
        for row in roll.outcomes:
            name = words.throws_name(roll, row)
            if name == "anything else":
                assert row is roll.outcomes[-1] and not words.effect(game, row)
            else:
                assert meant_by(name, roll.dice) == set(row.faces), name


@given(games())
def test_each_row_of_a_random_chart_is_true_when_read_alone(game):
    check_rows(game)


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_row_of_a_built_in_chart_is_true_when_read_alone(name):
    check_rows(built_in(name))


def test_footballs_chart_in_words():
    game = load_game("football")
    rows = [
        (words.throws_name(game.opening, r), words.effect(game, r)) for r in game.opening.outcomes
    ]
    assert rows == [
        ("any double", "6 points, then kick or go for two"),
        ("10 or 11, not a double", "then roll again"),
        ("anything else", ""),
    ]
    assert [words.throws_name(roll, roll.outcomes[0]) for roll in game.rolls[1:]] == [
        "2 to 6",
        "any even total",
        "1 to 3",
    ]


def test_how_to_play_follows_the_rules():
    rugby, football, cricket = (
        " ".join(words.how_to_play(load_game(name))) for name in ("rugby", "football", "cricket")
    )
    for phrase in ("2 halves", "12 attacks in each half, taking", "Toss", "other team", "A draw"):
        assert phrase in rugby
    for phrase in ("5 rolls in each quarter, all in a row", "odd, Visitor goes first; even, Home"):
        assert phrase in football
    assert "Toss" not in football
    assert "innings" not in cricket


def test_small_words():
    assert [words.counted(n, "try") for n in (0, 1, 1200)] == ["0 tries", "1 try", "1,200 tries"]
    assert [words.times(n) for n in (1, 2, 3)] == ["once", "twice", "3 times"]
    assert [words.listed(range(n), "or") for n in range(4)] == ["", "0", "0 or 1", "0, 1 or 2"]
