"""What the teacher puts to the class, and the answers that wait for Reveal."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from classroom.exercises.course import Worked
from classroom.exercises.questions.chart_chances import event_working, no_surprise_for_pairs
from classroom.exercises.questions.sample_turns import roll_turns
from classroom.lessons.dice_football.edition_1 import at_least_one_in, other_event, run_length
from classroom.odds.distribution import percent
from classroom.odds.paths import chance_of
from classroom.odds.scores import times_scored
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import a, counted, plural, spoken

SETS = 8  # for each pair
_LARGEST_BOTTOM = 99_999  # of a fraction that the class works out


def events(game: Game) -> list[str]:
    return [event for event in (game.main, other_event(game)) if event]


def _run(game: Game) -> str:
    return counted(run_length(game), game.turn_word)


def words(_game: Game) -> list[str]:
    return [
        "Independent: one go does not change the probabilities for the next.",
        "At least one: one or more. Its opposite is none.",
    ]


def at_least_one(game: Game) -> Fraction:
    """The chance of the main score in a run of turns, of which a card may cost some."""
    return times_scored(game.lasting(run_length(game)), game.main).at_least(1)


def suits(game: Game) -> bool:
    """Whether it has a box score, 36 outcomes, and independent turns with short fractions."""
    if not game.in_a_row or game.opening.dice != 2 or game.has_cards:
        return False
    return at_least_one(game).denominator <= _LARGEST_BOTTOM


def _working(game: Game) -> Sequence[str]:
    chance, turn = at_least_one(game), game.turn_word
    if game.has_cards:
        return [
            f"One {turn} can cost the next, so they are not independent. We cannot just multiply.",
            f"A computer can follow every route. It finds {percent(chance)}.",
        ]
    if chance.denominator > _LARGEST_BOTTOM:
        misses = " × ".join([str(1 - chance_of(game, game.main))] * run_length(game))
        return [f"None: {misses}, or {percent(1 - chance)}.", f"At least one: {percent(chance)}."]
    return at_least_one_in(game, run_length(game)).working


def no_surprise(game: Game) -> list[str]:
    return [no_surprise_for_pairs(at_least_one(game), SETS)]


def computers_sets(game: Game) -> list[str]:
    """For a room with no screen."""
    rng, length = SeededRandom("plan", "sets"), run_length(game)
    sets = (roll_turns(game, rng, length) for _ in range(500))
    counts = Counter(sum(turn.count(game.main) for turn in turns) for turns in sets)
    found = f"In 500 sets, a computer's dice gave none in {counts[0]}, and one in {counts[1]}."
    return [*none_or_one(game), found]


def guess(game: Game) -> list[str]:
    whole = run_length(game) == game.turns
    when = (
        f"It has {_run(game)} in {a(game.period_word)}" if whole else f"Watch it for {_run(game)}"
    )
    return [
        f"How often does a team get at least one {spoken(game.main)}?",
        f"{when}. Guess a percentage.",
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
        f"What is the probability of {a(event)} in one {game.turn_word}?" for event in events(game)
    ]


def at_least_once(game: Game) -> list[str]:
    return [
        f"What is the probability of {a(game.main)} at least once in {_run(game)}?",
        f"In one {game.turn_word}, it is {chance_of(game, game.main)}.",
    ]


CHANCES = Worked("The probabilities", lambda game: [event_working(game, it) for it in events(game)])
AT_LEAST_ONE = Worked("At least one", _working)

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
