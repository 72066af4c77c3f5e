"""What the teacher puts to the class, and the answers that wait for Reveal."""

from collections import Counter
from fractions import Fraction

from classroom.exercises.course import Worked
from classroom.exercises.making import event_working, no_surprise_for_pairs, roll_turns
from classroom.lessons.dice_football.questions import at_least_one_in, other_event, run_length
from classroom.odds.paths import chance_of
from classroom.rules.game import Game
from classroom.rules.luck import Luck
from classroom.wording.words import a, counted, plural, spoken

SETS = 8  # for each pair


def _events(game: Game) -> list[str]:
    return [event for event in (game.main, other_event(game)) if event]


def _run(game: Game) -> str:
    return counted(run_length(game), game.turn_word)


def words(_game: Game) -> list[str]:
    return [
        "Independent: one go does not change the probabilities for the next.",
        "At least one: one or more. Its opposite is none.",
    ]


def _exact(game: Game) -> Fraction:
    return 1 - (1 - chance_of(game, game.main)) ** run_length(game)


def no_surprise(game: Game) -> list[str]:
    return [no_surprise_for_pairs(_exact(game), SETS)]


def computers_sets(game: Game) -> list[str]:
    """For a room with no screen."""
    luck, length = Luck("plan", "sets"), run_length(game)
    sets = (roll_turns(game, luck, length) for _ in range(500))
    counts = Counter(sum(turn.count(game.main) for turn in turns) for turns in sets)
    found = f"In 500 sets, a computer's dice gave none in {counts[0]}, and one in {counts[1]}."
    return [*none_or_one(game), found]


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
    return ["For at least one, find the probability of none.", "Then take it away from 1."]


def none_or_one(game: Game) -> list[str]:
    return [f"Which is more likely in {_run(game)}: no {plural(game.main)}, or exactly one?"]


def each_chance(game: Game) -> list[str]:
    return [
        f"What is the probability of {a(event)} in one {game.turn_word}?" for event in _events(game)
    ]


def at_least_once(game: Game) -> list[str]:
    return [f"What is the probability of {a(game.main)} at least once in {_run(game)}?"]


CHANCES = Worked(
    "The probabilities", lambda game: [event_working(game, it) for it in _events(game)]
)
AT_LEAST_ONE = Worked("At least one", lambda game: at_least_one_in(game, run_length(game)).working)

PROMPTS = {
    "guess": guess,
    "tally": roll_sets,
    "chances": each_chance,
    "at-least-one": at_least_once,
    "method": method,
    "pool": no_surprise,
    "how-many": computers_sets,
}
WORKED = (CHANCES, AT_LEAST_ONE)
