"""Dice games for teaching arithmetic and probability. These names are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from classroom.errors import ClassroomError
from classroom.odds.scores import team_score
from classroom.rulesfile.reader import load_game

if TYPE_CHECKING:
    from classroom.exercises.typed import check_answer
    from classroom.public.panels import desk, lesson, scoreboard, worksheet
    from classroom.simulation import simulate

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
    "desk": "public.panels",
    "lesson": "public.panels",
    "scoreboard": "public.panels",
    "simulate": "simulation",
    "worksheet": "public.panels",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'classroom' has no attribute {name!r}")
    return getattr(import_module(f"classroom.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return __all__
