"""An experiment's dice agree with its exact chance."""

from fractions import Fraction
from itertools import product

import pytest

from classroom import load_game
from classroom.odds import experiments

TRIALS = 40_000  # so 0.015 is at least six standard errors


def test_an_event_of_two_dice():
    throws = [(a, b) for a, b in product(range(1, 7), repeat=2) if abs(a - b) == 1]
    neighbours = experiments.two_dice_event("Neighbours", throws)
    assert neighbours.exact.chance(1) == Fraction(5, 18)
    assert neighbours.run(TRIALS).mean() == pytest.approx(5 / 18, abs=0.015)


def test_level_scores():
    level = experiments.draws(load_game("rugby", "sevens"))
    assert round(100 * float(level.exact.chance(1)), 1) == 12.2
    assert level.run(TRIALS).mean() == pytest.approx(0.122, abs=0.015)
