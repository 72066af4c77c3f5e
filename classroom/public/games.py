"""Games and matches that show themselves."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

from classroom.common.errors import ClassroomError
from classroom.figures.charts import match_record, whole_chart
from classroom.figures.figures import Table
from classroom.public.display import ShowsTables
from classroom.rules.files import reader
from classroom.rules.files.reader import GameLike
from classroom.rules.game import Game
from classroom.rules.match import Match
from classroom.rules.wording.codes import fresh_code, read_code
from classroom.rules.wording.commentary import result
from classroom.rules.wording.real_dice import play_typed
from classroom.rules.wording.words import counted
from classroom.school.league.playing import played


class ShownGame(ShowsTables, Game):
    def __eq__(self, other: object) -> bool:
        rules = [one.name for one in fields(Game) if one.compare]
        return isinstance(other, Game) and all(vars(self)[it] == vars(other)[it] for it in rules)

    __hash__ = Game.__hash__

    def _shown(self) -> Sequence[str | Table]:
        length = counted(self.match_turns, self.turn_word)
        return [f"{self.title}: {length} for each team.", *whole_chart(self)]


@dataclass(frozen=True, repr=False)
class ShownMatch(ShowsTables, Match):
    code: str | None = None

    def _shown(self) -> Sequence[str | Table]:
        title = self.game.title + (f", code {self.code}" if self.code else "")
        return [title, match_record(self, self.game.teams), result(self, self.game.teams)]


def load_game(game: GameLike, *variations: str) -> Game:
    """A built-in game by name, or a rules file by its path, with any variations.

    >>> load_game("rugby", "league", "sevens")
    <Dice rugby with sevens, league>
    """
    if not isinstance(game, Game):
        game = reader.load_game(game, *variations)
    elif variations:
        game = reader.with_variations(game, *game.source.variations, *variations)
    return ShownGame(**{one.name: getattr(game, one.name) for one in fields(Game)})


def play(game: GameLike, code: str | None = None, dice: str | None = None) -> ShownMatch:
    """A match by a code's dice, by real dice in the order rolled, or else by a fresh code.

    >>> play("football", dice="2 2 4  5 6 2").score
    (10, 0)
    >>> play("rugby", code="otter").score == play("rugby", code="OTTER").score
    True
    """
    rules = load_game(game)
    if dice is None:
        code = fresh_code() if code is None else read_code(code)
        (match,) = played(rules, [code])
    elif code is None:
        match = play_typed(Match.start(rules, toss=False), str(dice).strip("[]()"))
    else:
        raise ClassroomError("Give a code or dice, not both.")
    return ShownMatch(**{one.name: getattr(match, one.name) for one in fields(Match)}, code=code)
