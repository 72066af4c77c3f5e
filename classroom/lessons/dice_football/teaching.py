"""What the teacher puts to the class, and the answers that wait for Reveal."""

from classroom.exercises.course import Worked
from classroom.exercises.making import event_working
from classroom.lessons.dice_football.questions import at_least_one_in, other_event, run_length
from classroom.rules.game import Game
from classroom.wording.words import a, counted


def _events(game: Game) -> list[str]:
    return [event for event in (game.main, other_event(game)) if event]


def each_chance(game: Game) -> list[str]:
    return [f"What is the chance of {a(event)} in one {game.turn_word}?" for event in _events(game)]


def at_least_once(game: Game) -> list[str]:
    turns = counted(run_length(game), game.turn_word)
    return [f"What is the chance of {a(game.main)} at least once in {turns}?"]


CHANCES = Worked("The chances", lambda game: [event_working(game, it) for it in _events(game)])
AT_LEAST_ONE = Worked("At least one", lambda game: at_least_one_in(game, run_length(game)).working)

PROMPTS = {"chances": each_chance, "at-least-one": at_least_once}
WORKED = (CHANCES, AT_LEAST_ONE)
