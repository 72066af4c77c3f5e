"""The chance of scoring at least once in a set of turns, in the class's own game."""

from dataclasses import replace
from fractions import Fraction

from classroom.exercises.questions.chart_chances import choice_note
from classroom.exercises.questions.question import Question
from classroom.lessons.dice_football.goes import at_least_one_box, none_in
from classroom.odds.distribution import percent
from classroom.odds.paths import chance_of, routes
from classroom.odds.scores import times_scored
from classroom.rules.game import Game
from classroom.rules.wording.words import played, spoken

LARGEST_DENOMINATOR = 99_999  # of a fraction that the class works out


def at_least_one(game: Game) -> Fraction:
    """Return the chance of the main score in a set of turns, allowing for any lost to cards."""
    return times_scored(game.lasting(run_length(game)), game.main).at_least(1)


def suits(game: Game) -> bool:
    """Whether it has a box score, 36 outcomes, and independent turns with short fractions."""
    if not game.in_a_row or game.opening.dice != 2 or game.has_cards:
        return False
    return at_least_one(game).denominator <= LARGEST_DENOMINATOR


MOST_ROUTES = 4


def run_length(game: Game) -> int:
    """Return how many turns make a set. In football it is five, which is one quarter."""
    return max(2, min(game.turns, 5))


def other_event(game: Game) -> str | None:
    """Return a way to score that does not follow the main one, such as football's field goal."""
    for event in game.points:
        found = routes(game.opening, event)
        if 0 < len(found) <= MOST_ROUTES and all(game.main not in route.events for route in found):
            return event
    return None


def at_least_one_in(game: Game, length: int) -> Question:
    goes = [chance_of(game, game.main)] * length
    none = none_in(goes)
    box = at_least_one_box(goes, f"Chance of at least one {spoken(game.main)}:")
    return Question(
        "at-least-one",
        givens=(length,),
        text=f"A team plays {played(game, length)}.{choice_note(game, game.main)}",
        parts=(replace(box, form="chance"),),
        working=(
            f"None: {' × '.join(str(1 - go) for go in goes)} = {none}.",
            f"At least one: 1 − {none} = {1 - none}, or {percent(1 - none)}.",
        ),
        hint="Find the chance of none first.",
    )
