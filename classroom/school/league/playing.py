"""Play whole matches with the computer's dice, with a limit on how long overtime lasts."""

from collections.abc import Iterable, Iterator

from classroom.common.errors import ClassroomError
from classroom.rules.game import Game
from classroom.rules.match import Match

MOST_OVERTIME_MOVES = 250_000  # in all the matches that one press or command plays


def played(game: Game, codes: Iterable[str]) -> Iterator[Match]:
    """A match for each code."""
    overtime = 0
    for code in codes:
        for match in Match.start(game).onwards(code):
            if match.period == game.periods:
                overtime += 1
            if overtime > MOST_OVERTIME_MOVES:
                raise endless_overtime(f"It went past the limit of {MOST_OVERTIME_MOVES:,} rolls.")
        yield match


def endless_overtime(why: str) -> ClassroomError:
    return ClassroomError(
        f"A score is so rare in these rules that overtime takes too long. {why} "
        "Play fewer matches at a time, make a score likelier, or turn overtime off."
    )
