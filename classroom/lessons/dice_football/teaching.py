"""What the teacher puts to the class, and the answers that wait for Reveal."""

from classroom.exercises.course import Worked
from classroom.exercises.making import event_working
from classroom.lessons.dice_football.questions import at_least_one_in, other_event, run_length
from classroom.rules.game import Game
from classroom.wording.words import a, counted, plural, spoken

SETS = 8  # for each pair


def _events(game: Game) -> list[str]:
    return [event for event in (game.main, other_event(game)) if event]


def _run(game: Game) -> str:
    return counted(run_length(game), game.turn_word)


def guess(game: Game) -> list[str]:
    when = f"in {a(game.period_word)}" if run_length(game) == game.turns else "in all"
    return [
        f"How often does a team get at least one {spoken(game.main)}?",
        f"It has {_run(game)} {when}. Guess a percentage.",
    ]


def roll_sets(game: Game) -> list[str]:
    whole = ": that is one match" * (SETS * run_length(game) == 2 * game.match_turns)
    return [f"Play {SETS} sets of {_run(game)}{whole}. How many sets had {a(game.main)}?"]


def method(_game: Game) -> list[str]:
    return ["For at least one, find the chance of none.", "Then take it away from 1."]


def none_or_one(game: Game) -> list[str]:
    return [f"Which is more likely in {_run(game)}: no {plural(game.main)}, or exactly one?"]


def each_chance(game: Game) -> list[str]:
    return [f"What is the chance of {a(event)} in one {game.turn_word}?" for event in _events(game)]


def at_least_once(game: Game) -> list[str]:
    return [f"What is the chance of {a(game.main)} at least once in {_run(game)}?"]


CHANCES = Worked("The chances", lambda game: [event_working(game, it) for it in _events(game)])
AT_LEAST_ONE = Worked("At least one", lambda game: at_least_one_in(game, run_length(game)).working)

PROMPTS = {
    "guess": guess,
    "tally": roll_sets,
    "chances": each_chance,
    "at-least-one": at_least_once,
    "method": method,
    "how-many": none_or_one,
}
WORKED = (CHANCES, AT_LEAST_ONE)
