"""The game for each sheet that a command names."""

import sys
from collections.abc import Sequence

from classroom.errors import ClassroomError
from classroom.exercises.course import Lesson
from classroom.rules.game import Game
from classroom.rulesfile.reader import load_game
from classroom.wording.words import listed


def tell(words: str) -> None:
    print(words, file=sys.stderr)


def games_for(
    wanted: Sequence[Lesson | str], game: str | None, variations: Sequence[str]
) -> list[Game]:
    """A form takes the first lesson's game. With several games, --with goes where it fits."""
    first = next((one for one in wanted if isinstance(one, Lesson)), None)
    usual = first.game if first else "rugby"
    names = [game or (one.game if isinstance(one, Lesson) else usual) for one in wanted]
    games, faults = {}, {}
    for name in dict.fromkeys(names):
        try:
            games[name] = load_game(name, *variations)
        except ClassroomError as error:
            faults[name] = error
    if not games:
        raise faults.get("rugby", faults[names[0]])
    for name in faults:
        games[name] = load_game(name)
        tell(f"{games[name].name} cannot take {listed(variations)}, so it keeps its usual rules.")
    return [games[name] for name in names]
