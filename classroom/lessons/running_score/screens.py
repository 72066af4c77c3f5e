"""Lesson 1: adding as a match goes on."""

from functools import partial

from classroom.exercises.question import Setting
from classroom.lessons.running_score import teaching
from classroom.lessons.running_score.questions import find_the_slip
from classroom.rules.game import Game
from classroom.rules.luck import Luck
from classroom.rulesfile.reader import load_game
from classroom.widgets.kit import Panel, column, row
from classroom.widgets.reveal import ask, tell
from classroom.widgets.scoreboard import Scoreboard
from classroom.widgets.slots import Slot
from classroom.widgets.stage import Screens, Stage
from classroom.wording.codes import fresh_code


class Slips(Panel):
    """As many faulty scoresheets as the class wants."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._question = game, Slot(column())
        self.lay_out(row(self.button("Another scoresheet", self._deal)), self._question.view)
        self._deal()

    def _deal(self) -> None:
        code = fresh_code()
        question = find_the_slip(Setting(self._game, 2, code, Luck(code)))
        self._question.fill(lambda: [ask(question).view])


def _adding(stage: Stage) -> Panel:
    return Scoreboard(stage.store, stage.game, stage.place, adding=True)


def _real_game(name: str, stage: Stage) -> Panel:
    return Scoreboard(stage.store, load_game(name), f"{stage.place}-{name}", adding=True)


SCREENS: Screens = {
    "warm-up": tell(teaching.warm_up, teaching.WARM_UP),
    "match": _adding,
    "slip": lambda stage: Slips(stage.game),
    "rugby": partial(_real_game, "rugby"),
    "football": partial(_real_game, "football"),
}
