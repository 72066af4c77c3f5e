"""What a scoreboard keeps: a match with the people in it, and the matches before it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce

from classroom.common.errors import ClassroomError
from classroom.rules.files import house
from classroom.rules.files.reader import from_source
from classroom.rules.game import Game
from classroom.rules.match import Match, Move
from classroom.rules.wording.codes import fresh_code, read_code
from classroom.store.formats import Json, Kind, exactly
from classroom.store.store import Store

LONGEST_NAME = 60
MOST_AT_A_PRESS = 12_000  # moves. Only overtime can last longer.
MOST_EARLIER = 10  # matches that Undo can bring back


@dataclass(frozen=True)
class Play:
    match: Match
    code: str
    teams: tuple[str, str]
    kickers: tuple[str, str] = ("", "")
    script: tuple[Move, ...] = ()  # the moves of a match that is being replayed
    presses: tuple[int, ...] = ()  # how many moves had been made before each press of a button

    def stepped(self) -> "Play":
        return self._until(lambda _: True)

    def rolled(self) -> "Play":
        """Play on to the next roll of the dice, through any toss or choice that comes first."""
        return self._until(lambda match: match.rolls > self.match.rolls)

    def to_break(self) -> "Play":
        return self._until(lambda match: match.period != self.match.period)

    def _until(self, enough: Callable[[Match], bool]) -> "Play":
        """Play on until `enough`. A replay follows its script until a move departs from it."""
        match, done = self.match, self.match.moves
        script = iter(self.script[len(done) :] if self.script[: len(done)] == done else ())
        for _ in range(MOST_AT_A_PRESS):
            move = next(script, None)
            match = match.rolled(self.code) if move is None else match.after(move)
            if match.finished or enough(match):
                break
        return replace(self, match=match)

    def replayed(self) -> "Play":
        moves = self.match.moves
        script = self.script if self.script[: len(moves)] == moves else moves
        return replace(self, match=self.match.undone(len(moves)), script=script, presses=())


@dataclass(frozen=True)
class Board:
    """A scoreboard's state. Each method is one press, so two windows' presses can be queued."""

    play: Play
    earlier: tuple[Play, ...] = ()

    @classmethod
    def new(cls, game: Game, code: str = "") -> "Board":
        return cls(Play(Match.start(game), code or fresh_code(), game.teams))

    @property
    def match(self) -> Match:
        return self.play.match

    def moved(self, move: Callable[[Play], Play]) -> "Board":
        done, play = len(self.match.moves), move(self.play)
        if len(play.match.moves) == done:
            return self
        return replace(self, play=replace(play, presses=(*play.presses, done)))

    def renamed(self, place: int, name: str) -> "Board":
        """Change one name. Places 0 and 1 are the teams, and 2 and 3 are their kickers."""
        names = [*self.play.teams, *self.play.kickers]
        names[place] = name or (*self.match.game.teams, "", "")[place]
        play = replace(self.play, teams=(names[0], names[1]), kickers=(names[2], names[3]))
        return replace(self, play=play)

    def restarted(self, game: Game, code: str = "") -> "Board":
        if game.source == self.match.game.source and not self.match.moves and not code:
            return self
        return self._begun(self._unplayed(game, code or fresh_code()))

    def under_new_rules(self, game: Game) -> "Board":
        """A match that has not begun takes these rules. Any other keeps its own."""
        if self.match.moves or self.play.script or game.source == self.match.game.source:
            return self
        return replace(self, play=self._unplayed(game, self.play.code))

    def _unplayed(self, game: Game, code: str) -> Play:
        """A new match of this game, keeping any names that were typed."""
        pairs = zip(self.play.teams, self.match.game.teams, game.teams, strict=True)
        first, second = (new if name == old else name for name, old, new in pairs)
        return Play(Match.start(game), code, (first, second), self.play.kickers)

    def replayed(self) -> "Board":
        return self._begun(self.play.replayed()) if self.match.moves else self

    def undone(self) -> "Board":
        play, done = self.play, len(self.match.moves)
        if done:
            *presses, before = play.presses or (done - 1,)
            match = self.match.undone(done - before)
            return replace(self, play=replace(play, match=match, presses=tuple(presses)))
        if not self.earlier:
            return self
        back = self.earlier[-1]
        if back.match.game == self.match.game:  # names typed since then stay
            back = replace(back, teams=play.teams, kickers=play.kickers)
        return Board(back, self.earlier[:-1])

    def _begun(self, play: Play) -> "Board":
        played = (one for one in self.earlier if one.match.moves)
        return Board(play, (*played, self.play)[-MOST_EARLIER:])


def read_name(typed: str) -> str:
    """A team's or a kicker's name as typed, tidied and checked for length."""
    name = " ".join(typed.split())
    if len(name) > LONGEST_NAME:
        raise ClassroomError(f"That name is too long. Use up to {LONGEST_NAME} letters.")
    return name


def _play_json(play: Play) -> Json:
    return {
        "rules": play.match.game.source.to_json(),
        "code": play.code,
        "teams": play.teams,
        "kickers": play.kickers,
        "moves": play.match.moves,
        "script": play.script,
        "presses": play.presses,
    }


def _play(record: Json) -> Play:
    moves, script = (
        tuple(tuple(move) if isinstance(move, list) else move for move in some)
        for some in (record["moves"], record.get("script", ()))
    )
    start = Match.start(from_source(record["rules"]))
    reduce(Match.after, script, start)  # so that a replay cannot fail half-way
    first, second, kicker, other = map(read_name, (*record["teams"], *record["kickers"]))
    presses = tuple(exactly(int, one) for one in record.get("presses", ()))
    match, code = reduce(Match.after, moves, start), read_code(record["code"])
    return Play(match, code, (first, second), (kicker, other), script, presses)


MATCH: Kind[Board] = Kind(
    "match",
    "saved/matches",
    2,
    lambda record: Board(_play(record), tuple(map(_play, record.get("earlier", ())))),
    lambda board: {**_play_json(board.play), "earlier": [*map(_play_json, board.earlier)]},
)


def match_key(store: Store, place: str, game: Game) -> str:
    """The store's key for this game's match. Every version of a rules file shares one match."""
    file = house.file_holding(store, game)
    texts = [game.source.text, *(house.versions(store, file) if file else ())]
    keys = [f"{place}-{replace(game.source, text=text).digest}" for text in texts]
    return next((key for key in store.keys(MATCH, place) if key in keys), keys[0])
