"""Simulated and real results against exact chances, drawn with matplotlib.

That takes half a second to import, so these names are loaded when they are first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from classroom.figures.plots import canvas, estimates, frequencies

__all__ = ["canvas", "estimates", "frequencies"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(name)
    return import_module(f"{__name__}.{name}")
