"""What the teacher puts to the class, and the answers that wait for Reveal."""

from classroom.exercises.course import Worked
from classroom.exercises.making import event_working
from classroom.odds.distribution import percent
from classroom.odds.paths import chance_of
from classroom.odds.spread import ordinary
from classroom.pictures.tree import turn_tree
from classroom.rules.game import Game
from classroom.wording.words import a, counted


def _exact_chance(game: Game) -> list[str]:
    value, turns = chance_of(game, game.main), 540
    low, high = ordinary(value, turns)
    count = turn_tree(game).whole_count
    return [
        f"Of {counted(count, game.turn_word)}, expect {value * count} to give {a(game.main)}.",
        f"{event_working(game, game.main)} That is {percent(value)}.",
        f"In {counted(turns, game.turn_word)}, {low} to {high} is no surprise.",
    ]


EXACT_CHANCE = Worked("The exact chance", _exact_chance)

WORKED = (EXACT_CHANCE,)
