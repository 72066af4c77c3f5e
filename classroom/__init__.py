"""Dice games for teaching arithmetic and probability. These names are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from classroom.errors import ClassroomError
from classroom.odds.scores import team_score
from classroom.rules.reader import load_game

if TYPE_CHECKING:
    from classroom.exercises.typed import check_answer
    from classroom.simulation import simulate
    from classroom.widgets.desk import desk
    from classroom.widgets.lesson import lesson
    from classroom.widgets.scoreboard import scoreboard
    from classroom.widgets.worksheet import worksheet

__all__ = [
    "ClassroomError",
    "check_answer",
    "desk",
    "lesson",
    "load_game",
    "scoreboard",
    "simulate",
    "team_score",
    "worksheet",
]

# Loaded on first use, so that `import classroom` is quick and works in a pupil's browser.
_LAZY = {
    "check_answer": "exercises.typed",
    "desk": "widgets.desk",
    "lesson": "widgets.lesson",
    "scoreboard": "widgets.scoreboard",
    "simulate": "simulation",
    "worksheet": "widgets.worksheet",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'classroom' has no attribute {name!r}")
    return getattr(import_module(f"classroom.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return __all__
