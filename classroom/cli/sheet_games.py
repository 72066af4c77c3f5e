"""The game for each sheet that a command names."""

import sys
from collections.abc import Callable, Iterable, Sequence

from classroom.common.errors import ClassroomError
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.rules.wording.words import listed


def tell(words: str) -> None:
    print(words, file=sys.stderr)


def games_for(
    usual: Iterable[str], game: str | None, variations: Sequence[str]
) -> Callable[[str], Game]:
    """A function from a lesson's usual game to the one to use, with --with where it fits."""
    names = list(dict.fromkeys(game or name for name in usual))
    games, faults = {}, {}
    for name in names:
        try:
            games[name] = load_game(name, *variations)
        except ClassroomError as error:
            faults[name] = error
    if not games:
        raise faults.get("rugby", faults[names[0]])
    for name in faults:
        games[name] = load_game(name)
        tell(f"{games[name].name} cannot take {listed(variations)}, so it keeps its usual rules.")
    return lambda name: games.get(game or name) or load_game(name)
