"""What a pupil can play with beside a worksheet. A lesson picks one, or brings its own.

Each is imported when it is opened, so that printing and marking never wait for ipywidgets.
"""

from collections.abc import Callable
from functools import partial

from classroom.rules.game import Game
from classroom.rules.wording.codes import fresh_code
from classroom.script.screens import Activity
from classroom.store.store import Store
from classroom.store.tab_state import TabState


def match(store: Store, game: Game, owner: str, *, adding: bool = False) -> object:
    from classroom.widgets.scoreboard import Scoreboard

    return Scoreboard(store, game, f"pupil-{owner}", adding=adding)


adding_match = partial(match, adding=True)


def score_grid(_store: Store, game: Game, _owner: str) -> object:
    from classroom.widgets.screens.score_grid import ScoreGrid

    return ScoreGrid(game, TabState())


def activity(make: Callable[[Game, str], Activity]) -> Callable[[Store, Game, str], object]:
    """One of the lesson's activities, with dice of the pupil's own."""

    def explore(_store: Store, game: Game, _owner: str) -> object:
        from classroom.widgets.screens.activity import ActivityView

        return ActivityView(make(game, fresh_code()))

    return explore


def own_trials(_store: Store, game: Game, _owner: str) -> object:
    from classroom.widgets.own_trials import OwnTrials

    return OwnTrials(game)


def editor(store: Store, game: Game, owner: str) -> object:
    from classroom.widgets.editor.panel import ChartEditor

    return ChartEditor(store, game, owner)
