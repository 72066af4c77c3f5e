"""What a pupil can play with beside a worksheet. A lesson picks one, or brings its own.

Each is imported when it is opened, so that printing and marking never wait for ipywidgets.
"""

from classroom.rules.game import Game
from classroom.store.store import Store
from classroom.store.tab_state import TabState


def match(store: Store, game: Game, owner: str, *, adding: bool = False) -> object:
    from classroom.widgets.scoreboard import Scoreboard

    return Scoreboard(store, game, f"pupil-{owner}", adding=adding)


def adding_match(store: Store, game: Game, owner: str) -> object:
    return match(store, game, owner, adding=True)


def score_grid(_store: Store, game: Game, _owner: str) -> object:
    from classroom.widgets.score_grid import ScoreGrid

    return ScoreGrid(game, TabState())


def dice_grid(_store: Store, game: Game, _owner: str) -> object:
    from classroom.widgets.dice_grid import DiceGrid

    return DiceGrid(game, TabState(), counts=False)


def own_trials(_store: Store, game: Game, _owner: str) -> object:
    from classroom.widgets.own_trials import OwnTrials

    return OwnTrials(game)


def editor(store: Store, game: Game, owner: str) -> object:
    from classroom.widgets.editor.panel import ChartEditor

    return ChartEditor(store, game, owner)
