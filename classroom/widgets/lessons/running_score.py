"""Lesson 1: adding as a match goes on."""

from functools import partial

from classroom.exercises.sheet import Setting
from classroom.exercises.sheets.running_score import find_the_slip
from classroom.rules.game import Game
from classroom.rules.luck import Luck, fresh_code
from classroom.rules.reader import load_game
from classroom.widgets.kit import Panel, column, row
from classroom.widgets.lesson import Parts
from classroom.widgets.reveal import ask, tell
from classroom.widgets.scoreboard import Scoreboard


class Slips(Panel):
    """As many faulty scoresheets as the class wants."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._question = game, column()
        self.lay_out(row(self.button("Another scoresheet", self._deal)), self._question)
        self._deal()

    def _deal(self) -> None:
        code = fresh_code()
        self._question.children = [
            ask(find_the_slip(Setting(self._game, 2, code, Luck(code)))).view
        ]


def _real_game(name: str, _chosen: Game) -> Panel:
    return Scoreboard(load_game(name), place=f"running-score-{name}", adding=True)


PARTS: Parts = {
    "warm-up": tell("running-score", "warm-up", "Warm-up"),
    "match": partial(Scoreboard, place="running-score", adding=True),
    "slip": Slips,
    "rugby": partial(_real_game, "rugby"),
    "football": partial(_real_game, "football"),
}
