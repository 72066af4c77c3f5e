"""What the teacher puts to the class, and the answers that wait for Reveal."""

from fractions import Fraction

from classroom.exercises.course import Worked
from classroom.exercises.questions.working import equals
from classroom.figures.figures import Picture
from classroom.figures.scale import in_words, scale
from classroom.lessons.how_likely.events import match_events
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import listed

_CLASS = 30
GOOD = range(3, 7)  # the faces of a kick that is good


def words(_game: Game) -> list[str]:
    return [
        "Outcome: one way that things can turn out.",
        "Event: the outcomes that we want.",
        "Fair, or at random: all outcomes are equally likely.",
        "Probability: how likely an event is, from 0 to 1.",
    ]


def the_kick(_game: Game) -> list[str]:
    return [
        "Is it an even chance?",
        "A kicker rolls one die, and needs 3, 4, 5 or 6.",
        "Jo says: ‘It is good or it is not, so it is fifty-fifty.’",
    ]


def the_events(game: Game) -> list[str]:
    named = (f"{letter}: {it.words.lower()}" for letter, it in match_events(game).items())
    return [f"Draw a line from 0 to 1. Put each event on it. {'; '.join(named)}."]


def computers_trials(game: Game) -> list[str]:
    """For a room with no screen."""
    rng = SeededRandom("plan", "scale")
    hits = (sum(it.happens(rng) for _ in range(100)) for it in match_events(game).values())
    return [f"A computer tried each event 100 times. A to E happened {listed(hits)} times."]


def was_jo_right(_game: Game) -> list[str]:
    return ["Was Jo right?", "A kick is good on 3, 4, 5 or 6. Jo said that it is fifty-fifty."]


def judge(game: Game) -> list[str]:
    events = (f"{letter}. {it.words}" for letter, it in match_events(game).items())
    return ["Which word fits each event?", *events]


def picked(_game: Game) -> list[str]:
    return [
        "How likely is it to be you?",
        f"A name is picked at random from a class of {_CLASS}.",
        "How likely is it not to be you?",
    ]


def method(_game: Game) -> list[str]:
    return [
        "Are the outcomes equally likely?",
        "Count those in the event, out of all of them.",
        "For ‘not’, take the probability from 1.",
    ]


def your_own(_game: Game) -> list[str]:
    return [
        "Invent an event for every mark on this scale.",
        "Use one die. Which mark can you reach in most ways?",
    ]


def _kick(_game: Game) -> list[str]:
    return [
        "No. Good and missed are not equally likely. The six faces are.",
        f"P(good) = {equals(f'{len(GOOD)}/6', Fraction(len(GOOD), 6))}.",
    ]


def _in_words(game: Game) -> list[str]:
    """No fractions: a later lesson finds the first event's."""
    events = match_events(game).items()
    return [
        "\N{EM SPACE}".join(f"{letter}: {in_words(it.chance).lower()}." for letter, it in events)
    ]


def placed(game: Game) -> Picture:
    return scale(10, {letter: it.chance for letter, it in match_events(game).items()})


def _picked(_game: Game) -> list[str]:
    you = Fraction(1, _CLASS)
    return [f"P(you) = {you}.", f"P(not you) = 1 − {you} = {1 - you}. The two add up to 1."]


KICK = Worked("The kick", _kick)
PLACES = Worked("The five events", _in_words, placed)
PICKED = Worked("The name picker", _picked)
PROMPTS = {
    "warm-up": the_kick,
    "place": the_events,
    "test": computers_trials,
    "picker": picked,
    "method": method,
    "your-own": your_own,
}
WORKED = (PLACES, KICK, PICKED)
