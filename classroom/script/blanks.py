"""Named blanks in a notebook, such as {{main score}}. A blank is looked up, never evaluated."""

import re
from collections.abc import Callable, Mapping

from classroom.exercises.questions.question import UnsuitedError
from classroom.odds.ways import scoring_values
from classroom.rules.game import Game
from classroom.rules.wording.words import a, capital, dice_name, listed, plural, spoken

Blanks = Mapping[str, Callable[[Game], object]]
BLANK = re.compile(r"\{\{([^{}]*)\}\}")  # blanks.js has the same pattern

IN_EVERY_LESSON: Blanks = {
    "game": lambda game: game.title,
    "main score": lambda game: spoken(game.main),
    "a main score": lambda game: a(game.main),
    "main scores": lambda game: plural(game.main),
    "turn": lambda game: game.turn_word,
    "turns": lambda game: plural(game.turn_word),
    "period": lambda game: game.period_word,
    "points": lambda game: listed(scoring_values(game), "or"),
    "dice": lambda game: dice_name(max(roll.dice for roll in game.rolls)),
}


def blank_name(typed: str) -> str:
    """Capitals and extra spaces make no difference to a blank's name."""
    return " ".join(typed.lower().split())


def value_of(name: str, blanks: Blanks, game: Game) -> str:
    """Dots stand for a value that this game does not have."""
    try:
        return str(blanks[name](game))
    except UnsuitedError:
        return "…"


def fill(text: str, blanks: Blanks, game: Game) -> str:
    """The text with its blanks filled in. One that is not known stays as it was typed.

    >>> from classroom import load_game
    >>> fill("{{A main score}}, or {{7 * 7}}?", IN_EVERY_LESSON, load_game("rugby"))
    'A try, or {{7 * 7}}?'
    """

    def filled(found: re.Match[str]) -> str:
        if (name := blank_name(found[1])) not in blanks:
            return found[0]
        value = value_of(name, blanks, game)
        return capital(value) if found[1].strip()[:1].isupper() else value

    return BLANK.sub(filled, text)
