"""A set of turns, and the games in which the class can work out its chances."""

from fractions import Fraction

from classroom.lessons.dice_football.edition_1 import run_length
from classroom.odds.scores import times_scored
from classroom.rules.game import Game

LARGEST_DENOMINATOR = 99_999  # of a fraction that the class works out


def at_least_one(game: Game) -> Fraction:
    """The chance of the main score in a set of turns, of which a card may cost some."""
    return times_scored(game.lasting(run_length(game)), game.main).at_least(1)


def suits(game: Game) -> bool:
    """Whether it has a box score, 36 outcomes, and independent turns with short fractions."""
    if not game.in_a_row or game.opening.dice != 2 or game.has_cards:
        return False
    return at_least_one(game).denominator <= LARGEST_DENOMINATOR
