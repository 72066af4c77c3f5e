"""A match with the people in it: who is playing, and where the dice come from."""

from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path

from classroom import files
from classroom.errors import ClassroomError
from classroom.rules.luck import read_code
from classroom.rules.match import Match, Move
from classroom.rules.reader import from_recipe

VERSION = 1
LONGEST_NAME = 60
_MOST_BYTES = 2_000_000


@dataclass(frozen=True)
class Play:
    match: Match
    code: str
    teams: tuple[str, str]
    kickers: tuple[str, str] = ("", "")
    script: tuple[Move, ...] = ()  # the moves of a match that is being replayed

    @property
    def under_way(self) -> bool:
        return bool(self.match.turns) and not self.match.finished

    def stepped(self) -> "Play":
        """One move on. A replay keeps to its script until someone departs from it."""
        done = self.match.moves
        if len(self.script) > len(done) and self.script[: len(done)] == done:
            return replace(self, match=self.match.after(self.script[len(done)]))
        return replace(self, match=self.match.rolled(self.code))

    def rolled(self) -> "Play":
        """On to the next dice, through any toss or choice that comes first."""
        play = self.stepped()
        return play if play.match.finished or _ends_with_dice(play.match) else play.rolled()

    def to_break(self) -> "Play":
        play = self
        while not play.match.finished and play.match.period == self.match.period:
            play = play.stepped()
        return play

    def replayed(self) -> "Play":
        moves = self.match.moves
        script = self.script if self.script[: len(moves)] == moves else moves
        return replace(self, match=self.match.undone(len(moves)), script=script)

    def save(self, place: str) -> None:
        record = {
            "rules": self.match.game.recipe.to_json(),
            "code": self.code,
            "teams": self.teams,
            "kickers": self.kickers,
            "moves": self.match.moves,
        }
        files.save(_path(place), files.pack("match", VERSION, record), replace=True)


def read_name(typed: str) -> str:
    """A team's or a kicker's name."""
    name = " ".join(typed.split())
    if len(name) > LONGEST_NAME:
        raise ClassroomError(f"That name is too long. Use up to {LONGEST_NAME} letters.")
    return name


def last_play(place: str) -> Play | None:
    """The match that was last on this scoreboard."""
    path = _path(place)
    if not path.is_file():
        return None
    with files.setting_aside(path):
        record = files.unpack(files.read_bytes(path, _MOST_BYTES), "match", VERSION)
        moves = [tuple(move) if isinstance(move, list) else move for move in record["moves"]]
        match = reduce(Match.after, moves, Match.start(from_recipe(record["rules"])))
        first, second, *kickers = map(read_name, (*record["teams"], *record["kickers"]))
        return Play(match, read_code(record["code"]), (first, second), (kickers[0], kickers[1]))


def _path(place: str) -> Path:
    return files.home() / "saved" / "matches" / f"{place}.json"


def _ends_with_dice(match: Match) -> bool:
    return isinstance(match.moves[-1], tuple)
