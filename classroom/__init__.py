"""Dice games for teaching arithmetic and probability. These names are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from classroom.common.errors import ClassroomError

if TYPE_CHECKING:
    from classroom.public.chances import (
        chance_of,
        impossible_scores,
        team_score,
        turn_points,
        ways_to,
    )
    from classroom.public.checks import check_answer, check_yourself
    from classroom.public.games import load_game, play
    from classroom.public.marks import marks
    from classroom.public.panels import desk, lesson, scoreboard, worksheet
    from classroom.public.trials import simulate, simulate_turns

__all__ = [
    "ClassroomError",
    "chance_of",
    "check_answer",
    "check_yourself",
    "desk",
    "impossible_scores",
    "lesson",
    "load_game",
    "marks",
    "play",
    "scoreboard",
    "simulate",
    "simulate_turns",
    "team_score",
    "turn_points",
    "ways_to",
    "worksheet",
]

# Loaded on first use, so that `import classroom` is quick and works in a pupil's browser.
_MODULES = {
    "public.checks": ("check_answer", "check_yourself"),
    "public.chances": ("chance_of", "impossible_scores", "team_score", "turn_points", "ways_to"),
    "public.games": ("load_game", "play"),
    "public.marks": ("marks",),
    "public.panels": ("desk", "lesson", "scoreboard", "worksheet"),
    "public.trials": ("simulate", "simulate_turns"),
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"classroom.{module}"), name)
    raise AttributeError(f"module 'classroom' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
