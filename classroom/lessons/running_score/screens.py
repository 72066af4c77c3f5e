"""Lesson 1: adding as a match goes on."""

from functools import partial

from classroom.lessons.running_score import teaching
from classroom.pictures.emblems import counters
from classroom.rulesfile.reader import load_game
from classroom.widgets.kit import Panel, Widget, column
from classroom.widgets.scoreboard import Scoreboard
from classroom.widgets.slides import ask, match, opening_chart, tell
from classroom.widgets.slots import Slot
from classroom.widgets.stage import Screens, Stage
from classroom.wording.codes import fresh_code


class Slips(Panel):
    """As many faulty scoresheets as the class wants."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._game, self._notes, self._question = stage.game, stage.notes, Slot(column())
        self._another = self.button("Another scoresheet", lambda: self._deal(fresh_code()))
        self.lay_out(self._question.view)
        self._deal(self._notes.get("code", fresh_code()))

    def _deal(self, code: str) -> None:
        def make() -> list[Widget]:
            return [ask(self._notes.within(code), question, self._another).view]

        question = teaching.slip_question(self._game, code)
        self._notes.put("code", code)
        self._question.fill(make)


def _real_game(name: str, stage: Stage) -> Panel:
    game, place = load_game(name), f"{stage.place}-{name}"
    return Scoreboard(stage.store, game, place, notes=stage.notes, any_game=False, adding=True)


SCREENS: Screens = {
    "warm-up": tell(
        lambda game: ["What is this team's total?"],
        teaching.WARM_UP,
        lambda game: counters(teaching.scores(game)),
    ),
    "match": partial(match, adding=True),
    "your-turn": tell(teaching.your_turn, draw=opening_chart),
    "slip": Slips,
    "method": tell(teaching.method, draw=lambda game: counters((7, 3, 10), "+=")),
    "rugby": partial(_real_game, "rugby"),
    "football": partial(_real_game, "football"),
}
