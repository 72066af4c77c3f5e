"""Lesson 1: adding as a match goes on."""

from collections.abc import Sequence
from functools import partial

from classroom.figures.emblems import counters
from classroom.figures.stills import Still
from classroom.lessons.running_score import teaching
from classroom.rules.files.reader import load_game
from classroom.rules.wording.codes import fresh_code
from classroom.widgets.elements import Widget, column
from classroom.widgets.panel import Panel
from classroom.widgets.scoreboard import Scoreboard
from classroom.widgets.slides import WithStills, ask, match, opening_chart, tell
from classroom.widgets.slots import Slot
from classroom.widgets.stage import Screens, Stage
from classroom.widgets.stills import match_stills


class Slips(Panel):
    """As many faulty scoresheets as the class wants."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._game, self._notes, self._question = stage.game, stage.notes, Slot(column())
        self._another = self.button("Another scoresheet", lambda: self._deal(fresh_code()))
        self.lay_out(self._question.view)
        self._deal(self._notes.get("code", fresh_code()))

    def stills(self, code: str) -> Sequence[Still]:
        return ask(self._notes, teaching.slip_question(self._game, code)).stills(code)

    def _deal(self, code: str) -> None:
        def make() -> list[Widget]:
            return [ask(self._notes.within(code), question, self._another).view]

        question = teaching.slip_question(self._game, code)
        self._notes.put("code", code)
        self._question.fill(make)


def _real_game(name: str, stage: Stage) -> Panel:
    game, place = load_game(name), f"{stage.place}-{name}"
    board = Scoreboard(stage.store, game, place, notes=stage.notes, any_game=False, adding=True)
    return WithStills(board, partial(match_stills, game))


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
